// People paste what a chat app gave them: a whole link, with a tracker in it and a sentence around it.

/** Where a code stands in each of our links, and in the file that a recovery code is saved to. */
const PLACES = [
  /\/(?:transfer|claim)\/?(?:\?[^#\s]*)?#([a-z\d-]+)/i,
  /\/(?:join|invites)\/([a-z\d-]+)/i,
  /[?&]invite(?:Code)?=([a-z\d-]+)/i,
  /\b((?:[a-z\d]{5}-){3}[a-z\d]{5})\b/i,
];

/** Some apps wrap a link in one of their own, escaped. */
const unescaped = (text: string) =>
  text.replace(/%[2-7][\da-f]/gi, (escaped) => String.fromCharCode(Number.parseInt(escaped.slice(1), 16)));

/** Without the quotes, brackets and full stop of the sentence that it stood in. */
export const withoutPunctuation = (text: string) => /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/su.exec(text)?.[0] ?? '';

/** @example codeIn('(https://coup.example/join/7GQ2M4XW9T?fbclid=x).') // '7GQ2M4XW9T' */
export function codeIn(pasted: string): string {
  const text = unescaped(pasted);
  const placed = PLACES.map((place) => place.exec(text)?.[1]).find(Boolean);
  return placed ?? withoutPunctuation(withoutPunctuation(text.replace(/[?&].*/s, '')).replace(/^.*[/#]/s, ''));
}
