// Moving the deadline of a prompt that is already open.

import { afterWaking } from '../base/sleep.ts';
import { DAY } from '../base/time.ts';
import type { Change } from './change.ts';
import type { DeadlineCause } from './events.ts';
import { seatAt } from './state.ts';
import { clockStart, runFrom, timeLeft } from './timing.ts';

/** Sets the clock of a seat's open prompt to `left`. It does nothing when `left` is null. */
export function resetClock(change: Change, seat: number, left: number | null, cause: DeadlineCause): void {
  const seated = seatAt(change.match, seat);
  if (!seated.timer || left === null) return;
  change.emit({ type: 'deadline_moved', seat, cause, ...runFrom(seated.timer, clockStart(seated, change.now), left) });
}

export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** Gives back the time during which nobody could play. Applying an outage again changes nothing. */
export function makeUpForOutage(change: Change, { from, to }: Outage): undefined {
  if (change.match.end || change.match.lastOutageEnd >= to || from >= to) return;
  // Two servers on one store may each notice the same outage, and give it slightly different ends.
  const duration = to - Math.max(from, change.match.lastOutageEnd);
  change.emit({ type: 'outage_ended', duration, endedAt: to });
  change.match.seats.forEach(({ timer }, seat) => {
    // A prompt that opened in what is now the future has been rewound, and so was open all along.
    if (!timer?.deadline || (timer.openedAt >= to && timer.openedAt <= change.now)) return;
    const later = (time: number) => afterWaking(timer.sleep, time + duration, 0);
    const remindAt = timer.remindAt && later(timer.remindAt);
    change.emit({ type: 'deadline_moved', seat, cause: 'outage', deadline: later(timer.deadline), remindAt });
    // An answer in the very moment of the restart would show that an order gave it.
    if (timer.orderAt !== null) change.emit({ type: 'order_scheduled', seat, orderAt: later(timer.orderAt) });
  });
}

/** For a game whose log ends at `loggedAt`, in the future of a clock that was put right. Each seat keeps the time it had then. */
export function rewindClocks(change: Change, loggedAt: number): void {
  const { match, now } = change;
  if (match.end) return;
  const earlier = (time: number) => time - (loggedAt - now);
  change.emit({ type: 'outage_ended', duration: 0, endedAt: now });
  match.seats.forEach((seated, seat) => {
    const { awayUntil, timer } = seated;
    // Only a pause that began by the wrong clock can end later than the whole bank allows.
    if (awayUntil !== null && awayUntil > now + match.settings.awayDays * DAY) {
      change.emit({ type: 'away_started', seat, until: earlier(awayUntil), charged: 0 });
    }
    resetClock(change, seat, timeLeft(seated, loggedAt), 'outage');
    if (timer?.orderAt) change.emit({ type: 'order_scheduled', seat, orderAt: earlier(timer.orderAt) });
  });
}
