// Settings, and the options of the stack. Both are names with text values, which one function reads.
import { isDeepStrictEqual } from 'node:util';

/** The values in which the reading differs from the defaults. What the reader calls them is its own affair. */
function effectOf(read, given) {
  const defaults = read({});
  return Object.entries(read(given))
    .filter(([key, value]) => !isDeepStrictEqual(value, defaults[key]))
    .map(([, value]) => value);
}

export const settingsSurface = (read, samples) => samples.map((given) => ({ given, effect: effectOf(read, given) }));

/** A sample without an effect spells out a default, and must go on doing so. */
export function settingsBreaks(released, read) {
  return released.flatMap(({ given, effect }) => {
    const typed = Object.entries(given)
      .map((pair) => pair.join('='))
      .join(' ');
    let now;
    try {
      now = effectOf(read, given);
    } catch {
      return [`${typed} is refused`];
    }
    if (effect.length === 0) return now.length === 0 ? [] : [`${typed} is no longer the default`];
    const lost = effect.filter((value) => !now.some((other) => isDeepStrictEqual(other, value)));
    return lost.map((value) => `${typed} no longer gives ${JSON.stringify(value)}`);
  });
}
