import type { Locale } from '../../shared/base/locale.ts';
import type { Claim } from '../../shared/engine/index.ts';
import { roleName } from '../../shared/text/index.ts';

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}

const painted = (code: number) => (text: string) => (text && wantsColour() ? `\x1b[${code}m${text}\x1b[0m` : text);

export const bold = painted(1);
export const dim = painted(2);

const ROLE_COLOURS: Readonly<Record<Claim, number>> = {
  ambassador: 32,
  assassin: 36,
  captain: 34,
  contessa: 31,
  duke: 35,
  inquisitor: 33,
  no_duke: 35,
};

export const card = (role: Claim, locale: Locale) => painted(ROLE_COLOURS[role])(roleName(role, locale));

const WIDE = /\p{Emoji_Presentation}|\ufe0f|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\uff01-\uff60]/u;

/** The columns that plain text takes in a terminal. */
export function widthOf(text: string): number {
  return [...new Intl.Segmenter().segment(text)].reduce((sum, { segment }) => sum + (WIDE.test(segment) ? 2 : 1), 0);
}

export const padToWidth = (text: string, width: number) => text + ' '.repeat(Math.max(0, width - widthOf(text)));
