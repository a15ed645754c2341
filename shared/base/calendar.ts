// Days on a zone's calendar, written as 2027-01-04.
import { DAY } from './time.ts';
import { offsetAt } from './zones.ts';

const written = (time: number) => new Date(time).toISOString().slice(0, 10);

export const dayAt = (timeZone: string, time: number) => written(time + offsetAt(timeZone, time));

export const daysAfter = (day: string, count: number) => written(Date.parse(day) + count * DAY);

/** The moment at which the zone's clocks show `sinceMidnight` on that day. */
export function momentOn(timeZone: string, day: string, sinceMidnight = 0): number {
  const wallClock = Date.parse(day) + sinceMidnight;
  const guess = wallClock - offsetAt(timeZone, wallClock);
  const moment = wallClock - offsetAt(timeZone, guess);
  // Where the clocks skip this time, the later reading is the one that falls on the right day.
  return moment + offsetAt(timeZone, moment) === wallClock ? moment : Math.max(guess, moment);
}
