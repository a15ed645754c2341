import { BoundedCache } from './bounded-cache.ts';
import { MINUTE } from './time.ts';

/** Zones change their offset only on a quarter of an hour of UTC. */
const QUARTER = 15 * MINUTE;

const formats = new Map<string, Intl.DateTimeFormat>();
const offsets = new BoundedCache<number>(20_000);

/** The zone's name in its usual letter case, or null if there is no such IANA zone. */
export function findTimeZone(name: string): string | null {
  if (!/^[a-z]/i.test(name)) return null;
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
    // Intl answers some current names with an older alias (Asia/Kolkata with Asia/Calcutta): keep the player's.
    return known.toLowerCase() === name.toLowerCase() ? known : name;
  } catch {
    return null;
  }
}

/** What to add to UTC to get the zone's wall clock at that moment. */
export function offsetAt(timeZone: string, time: number): number {
  const quarter = Math.floor(time / QUARTER);
  const key = `${timeZone} ${quarter}`;
  let offset = offsets.get(key);
  if (offset === undefined) {
    offset = lookUpOffset(timeZone, quarter * QUARTER);
    offsets.set(key, offset);
  }
  return offset;
}

function lookUpOffset(timeZone: string, time: number): number {
  const name = timeZone.toLowerCase();
  let format = formats.get(name);
  if (!format) {
    format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    formats.set(name, format);
  }
  const [, sign, hours = 0, minutes = 0] = /GMT([+−-])(\d+):(\d+)/.exec(format.format(time)) ?? [];
  return (sign === '+' || !sign ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
}

/** The first change of offset after `from`, or `to` if there is none before it. They may be a day apart at most. */
export function untilOffsetChanges(timeZone: string, from: number, to: number): number {
  const offset = offsetAt(timeZone, from);
  if (offsetAt(timeZone, to) === offset) return to;
  let [before, after] = [Math.floor(from / QUARTER), Math.floor(to / QUARTER)];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (offsetAt(timeZone, middle * QUARTER) === offset) before = middle;
    else after = middle;
  }
  return after * QUARTER;
}
