// A player's one holiday, as each of their games takes it: a pause, for as long as that game's bank allows.

import { awayAvailable, comeBack, pause } from './away.ts';
import type { Change } from './change.ts';
import { type Holiday, isInPlay, type Match, seatAt } from './state.ts';
import { clockStart } from './timing.ts';

export const isOnHoliday = (holiday: Holiday | null, now: number): holiday is Holiday =>
  holiday !== null && holiday.from <= now && now < holiday.until;

/** When a holiday will next pause a seat. */
export function holidayStart(match: Match, seat: number): number | null {
  const { holiday } = seatAt(match, seat);
  return holiday && !holiday.taken && isInPlay(match, seat) ? holiday.from : null;
}

function takeHoliday(change: Change, seat: number, since: number): void {
  const { now } = change;
  const seated = seatAt(change.match, seat);
  const duration = Math.min((seated.holiday?.until ?? now) - now, awayAvailable(seated, now));
  change.emit({ type: 'holiday_taken', seat });
  if (now + duration > clockStart(seated, now)) pause(change, seat, duration, since);
}

/** Pauses the seats whose holiday has begun. A deadline that came before it is left to be missed first. */
export function takeHolidays(change: Change): void {
  for (const [seat, { timer }] of change.match.seats.entries()) {
    const from = holidayStart(change.match, seat);
    if (from === null || from > change.now || (timer?.deadline ?? Infinity) <= from) continue;
    // The wake-up may be late, and the clock should have stopped on time.
    takeHoliday(change, seat, Math.max(from, timer?.openedAt ?? from));
  }
}

/** Brings a seat's copy of its player's holiday up to date, and its pause with it. */
export function copyHoliday(change: Change, seat: number, holiday: Holiday | null): void {
  const { now } = change;
  const { playerId, holiday: before, awayUntil } = seatAt(change.match, seat);
  const was = before && before.until > now ? before : null;
  const is = holiday && holiday.until > now ? holiday : null;
  if (was?.from === is?.from && was?.until === is?.until) {
    if (was && is && was.passes !== is.passes)
      change.emit({ type: 'holiday_set', playerId, holiday: { ...is, ...(was.taken && { taken: true }) } });
    return;
  }
  change.emit({ type: 'holiday_set', playerId, holiday: is });
  // A longer pause is one that the player took in this game alone.
  if (was?.taken && (awayUntil ?? 0) <= was.until) comeBack(change, seat);
  if ((holidayStart(change.match, seat) ?? Infinity) <= now) takeHoliday(change, seat, now);
}
