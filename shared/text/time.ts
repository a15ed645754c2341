import type { Locale } from '../base/locale.ts';
import { listOf } from './list.ts';

const UNITS = [
  { seconds: 86_400, en: 'day', 'pt-BR': 'dia', typed: /^(d|days?|dias?)$/ },
  { seconds: 3600, en: 'hour', 'pt-BR': 'hora', typed: /^(h|hrs?|hs|hours?|horas?)$/ },
  { seconds: 60, en: 'minute', 'pt-BR': 'minuto', typed: /^(m|mins?|minutes?|minutos?)$/ },
  { seconds: 1, en: 'second', 'pt-BR': 'segundo', typed: /^(s|secs?|segs?|seconds?|segundos?)$/ },
] as const;

const AND: Record<Locale, string> = { en: 'and', 'pt-BR': 'e' };

/**
 * A length of time in its largest unit and the next, rounded down.
 * @example formatDuration(93_600, 'en') // '1 day and 2 hours'
 */
export function formatDuration(seconds: number, locale: Locale): string {
  let rest = Math.max(0, Math.floor(seconds));
  const first = UNITS.findIndex((unit) => rest >= unit.seconds);
  if (first < 0) return `0 ${UNITS[3][locale]}s`;
  const parts = UNITS.slice(first, first + 2).flatMap((unit) => {
    const amount = Math.floor(rest / unit.seconds);
    rest %= unit.seconds;
    return amount > 0 ? [`${amount} ${unit[locale]}${amount === 1 ? '' : 's'}`] : [];
  });
  return listOf(parts, AND[locale]);
}

/**
 * The seconds in a typed duration, or null. A bare number counts seconds.
 * @example ['12h', '2 dias', '1h 30min', '1h30', '1,5d'].map(parseDuration)
 */
export function parseDuration(text: string): number | null {
  const typed = text.trim().toLowerCase();
  if (typed.length > 60) return null;
  if (/^\d+$/.test(typed)) return Number(typed);
  // "1h30" is how Brazilians write an hour and a half.
  let rest = typed.replace(/(\dh\d\d)$/, '$1m');
  let total = 0;
  do {
    const [term, amount = '', word = ''] = /^(\d+(?:[.,]\d\d?)?)\s*([a-z]+)[\s,]*(?:(?:and|e)\s+)?/.exec(rest) ?? [];
    const unit = UNITS.find((candidate) => candidate.typed.test(word));
    if (!term || !unit) return null;
    total += Number(amount.replace(',', '.')) * unit.seconds;
    rest = rest.slice(term.length);
  } while (rest !== '');
  return Math.round(total);
}

export interface DeadlineOptions {
  readonly locale: Locale;
  /** An IANA zone. Without one the time is in UTC, and says so. */
  readonly timeZone?: string | null | undefined;
  /** With the present time, near days are called "today" and "tomorrow". Leave it out of text that is read later. */
  readonly now?: number | undefined;
}

const NEAR_DAYS: Record<Locale, readonly string[]> = { en: ['today', 'tomorrow'], 'pt-BR': ['hoje', 'amanhã'] };
const formats = new Map<string, Intl.DateTimeFormat>();

function partsOf(time: number, locale: Locale, timeZone: string, month: 'short' | 'numeric') {
  const key = `${locale} ${timeZone} ${month}`;
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(locale, {
      timeZone,
      weekday: 'short',
      year: 'numeric',
      month,
      day: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
  if (formats.size < 200) formats.set(key, format);
  return Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
}

function dayNumber(time: number, timeZone: string): number {
  const { year, month, day } = partsOf(time, 'en', timeZone, 'numeric');
  return Date.UTC(Number(year), Number(month) - 1, Number(day)) / 86_400_000;
}

/**
 * A moment (epoch milliseconds or RFC 3339) on the reader's own wall clock.
 * @example formatDeadline('2027-01-04T21:00:00Z', { locale: 'en', timeZone: 'America/Sao_Paulo' }) // 'Mon 4 Jan at 18:00'
 */
export function formatDeadline(at: number | string, { locale, timeZone, now }: DeadlineOptions): string {
  const time = new Date(at).getTime();
  const zone = timeZone ?? 'UTC';
  const { weekday, day, month, hour, minute } = partsOf(time, locale, zone, 'short');
  const near = now === undefined ? undefined : NEAR_DAYS[locale][dayNumber(time, zone) - dayNumber(now, zone)];
  const clock = `${hour}:${minute}${timeZone ? '' : ' UTC'}`;
  return locale === 'en'
    ? `${near ?? `${weekday} ${day} ${month}`} at ${clock}`
    : `${near ?? `${weekday}, ${day} de ${month}`} às ${clock}`;
}
