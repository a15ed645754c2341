// A day or a moment as people type it, in any of the languages.
import { dayAt, daysAfter, momentOn } from '../base/calendar.ts';
import { LOCALES, type Locale } from '../base/locale.ts';
import { HOUR, MINUTE, SECOND } from '../base/time.ts';
import { CATALOGUES } from './locales/index.ts';
import { foldText, parseDuration } from './typed-words.ts';

export interface MomentContext {
  readonly timeZone: string;
  readonly locale: Locale;
  /** Lengths of time count from here, and a weekday or a date with no year is the next one. */
  readonly after: number;
  /** What "today" and "tomorrow" go by. */
  readonly now: number;
  /** The end of a day that comes with no time. */
  readonly edge: 'start' | 'end';
}

const MAX_TYPED_LENGTH = 80;
const SHORTEST_NAME = 3;
const LAST_YEAR = 2999;
/** A date with no year may be a 29 February. */
const YEARS_AHEAD = [0, 1, 2, 3, 4];

const inAnyLanguage = (pick: (dates: (typeof CATALOGUES)[Locale]['typed']['dates']) => readonly string[]) =>
  LOCALES.flatMap((locale) => pick(CATALOGUES[locale].typed.dates));

const fold = (text: string) => foldText(text.replace(/[ºª°]/g, ''));

/** The place in `dates` of the one whose name starts with the word, or −1. */
function placeOfName(word: string, part: 'month' | 'weekday', dates: readonly number[]): number {
  if (word.length < SHORTEST_NAME) return -1;
  const formats = LOCALES.map((locale) => new Intl.DateTimeFormat(locale, { [part]: 'long', timeZone: 'UTC' }));
  return dates.findIndex((date) => formats.some((format) => fold(format.format(date)).startsWith(word)));
}

const MONTHS = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month));

function written(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : null;
}

function nextDate(first: string, month: number, day: number, year?: number): string | null {
  if (year !== undefined) return written(year < 100 ? 2000 + year : year, month, day);
  const dates = YEARS_AHEAD.map((ahead) => written(Number(first.slice(0, 4)) + ahead, month, day));
  return dates.find((date) => date !== null && date >= first) ?? null;
}

function numericDay([a = 0, b = 0, c]: readonly number[], first: string, locale: Locale): string | null {
  if (a > 31) return c === undefined ? null : written(a, b, c);
  if (b > 12) return nextDate(first, a, b, c);
  return a > 12 || a === b || CATALOGUES[locale].typed.dates.isDayFirst ? nextDate(first, b, a, c) : null;
}

function dayIn(words: readonly string[], { timeZone, locale, after, now }: MomentContext): string | null {
  const first = dayAt(timeZone, after);
  const week = Array.from({ length: 7 }, (_, ahead) => daysAfter(first, ahead + 1));
  const weekdayOf = (word: string) => week[placeOfName(word, 'weekday', week.map(Date.parse))];
  const [only = ''] = words;
  if (words.length === 1) {
    const near = LOCALES.map((each) => CATALOGUES[each].game.time.nearDays.map(fold).indexOf(only));
    return Math.max(...near) >= 0 ? daysAfter(dayAt(timeZone, now), Math.max(...near)) : (weekdayOf(only) ?? null);
  }
  // Beside a date, a weekday says nothing more.
  const rest = weekdayOf(only) ? words.slice(1) : words;
  const numbers = rest.filter((word) => /^\d{1,4}$/.test(word)).map(Number);
  const [name, ...unknown] = rest.filter((word) => !/^\d{1,4}$/.test(word));
  if (unknown.length > 0 || rest.length < 2 || rest.length > 3) return null;
  if (name === undefined) return numericDay(numbers, first, locale);
  return nextDate(first, placeOfName(name, 'month', MONTHS) + 1, numbers[0] ?? 0, numbers[1]);
}

const TIME_OF_DAY = /(?<=^| )(\d\d?)(?:[:h](\d\d) ?([ap]m)?|h| ?([ap]m))(?= |$)/;

function sinceMidnight([, hours, minutes = '0', halfAfterMinutes, half = halfAfterMinutes]: RegExpExecArray) {
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return Number.NaN;
  return (half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours)) * HOUR + Number(minutes) * MINUTE;
}

function lengthIn(words: readonly string[]): number | null {
  const weeks = new RegExp(String.raw`(\d+) ?(?:${inAnyLanguage(({ week }) => week).join('|')})\b`);
  const text = words.join(' ').replace(weeks, (_, count) => `${count * 7}d`);
  // A bare number could be days, hours or a day of the month.
  return /^\d+$/.test(text) ? null : parseDuration(text);
}

/**
 * The moment that typed words stand for, or null. So is a date such as 4/1 in a language that reads it both ways.
 * @example ['5d', '2 weeks', 'friday', 'amanhã 18h', '4 jan', 'Jan 4th at 6pm', '2027-01-04', '25/12']
 */
export function parseMoment(text: string, context: MomentContext): number | null {
  if (text.length > MAX_TYPED_LENGTH) return null;
  if (/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/i.test(text.trim())) return Date.parse(text.trim()) || null;
  const fillers = inAnyLanguage(({ fillers }) => fillers);
  const words = fold(text.trim().replace(/(?<=\d)T(?=\d)|\.$/g, ' '))
    .split(' ')
    .filter((word) => !fillers.includes(word));
  if (inAnyLanguage(({ now }) => now).includes(words.join(' '))) return context.now;
  const seconds = lengthIn(words);
  if (seconds !== null) return context.after + seconds * SECOND;

  const typed = words.join(' ').replace(/(?<=\d)(st|nd|rd|th)\b/g, '');
  const time = TIME_OF_DAY.exec(typed);
  const dayWords = typed
    .replace(TIME_OF_DAY, '')
    .split(/[ ,./]+|(?<=\d)(?=\p{L})/u)
    .filter(Boolean);
  const { timeZone, after, edge } = context;
  if (time && Number.isNaN(sinceMidnight(time))) return null;
  if (time && dayWords.length === 0) {
    const on = (ahead: number) => momentOn(timeZone, daysAfter(dayAt(timeZone, after), ahead), sinceMidnight(time));
    return on(0) > after ? on(0) : on(1);
  }
  const day = dayIn(dayWords, context);
  if (day === null || Number(day.slice(0, 4)) > LAST_YEAR) return null;
  return time
    ? momentOn(timeZone, day, sinceMidnight(time))
    : momentOn(timeZone, daysAfter(day, edge === 'end' ? 1 : 0));
}

/**
 * The two ends of a typed stretch of time. `from` is undefined where only the end is given.
 * @example splitSpan('de 2 jan até 9 jan') // { from: '2 jan', until: '9 jan' }
 */
export function splitSpan(text: string): { from: string | undefined; until: string } {
  const words = text.trim().split(/\s+/);
  const [opens, closes] = [inAnyLanguage(({ from }) => from), inAnyLanguage(({ until }) => until)];
  const joint = words.findLastIndex((word) => /^[-–]$/.test(word) || closes.includes(fold(word)));
  const start = words.slice(opens.includes(fold(words[0] ?? '')) ? 1 : 0, Math.max(0, joint)).join(' ');
  const isOpenEnded = joint < 0 && opens.includes(fold(words[0] ?? ''));
  if (isOpenEnded) return { from: words.slice(1).join(' '), until: '' };
  return { from: start || undefined, until: words.slice(joint + 1).join(' ') };
}
