export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Times are milliseconds inside the service, and RFC 3339 in UTC outside it. */
export function toTimestamp(time: number): string;
export function toTimestamp(time: number | null): string | null;
export function toTimestamp(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
