// When two names read the same at a glance.

/** Cyrillic and Greek letters that are drawn like Latin ones, capitals first since their small forms differ. */
const FOREIGN = 'АВЕКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧаеорсухіјѕԁһοναικρı';
const LATIN = 'ABEKMHOPCTYXIJSABEZHIKMNOPTYXaeopcyxijsdhovaikpi';
const UNSEEN = /[\s\p{M}\p{Cf}\p{P}\u115f\u1160\u2800\u3164\uffa0]/gu;

/**
 * What is left of a name without case, accents, spacing and punctuation, and with letters that look alike made one.
 * @example outlineOf('Anа.') === outlineOf('ana') // the first holds a Cyrillic а
 */
export function outlineOf(name: string): string {
  return Array.from(name.normalize('NFKD').replace(UNSEEN, ''), (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter)
    .join('')
    .toLowerCase()
    .replace(/[i1|]/g, 'l')
    .replaceAll('0', 'o')
    .replaceAll('rn', 'm');
}
