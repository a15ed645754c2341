// Moving the deadline of a prompt that is already open.

import { afterWaking } from '../base/sleep.ts';
import type { Change } from './change.ts';
import type { DeadlineCause } from './events.ts';
import { seatAt } from './state.ts';
import { clockStart, runFrom } from './timing.ts';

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
  if (change.match.end || change.match.lastOutageEnd >= to) return;
  // Two servers on one store may each notice the same outage, and give it slightly different ends.
  const duration = to - Math.max(from, change.match.lastOutageEnd);
  change.emit({ type: 'outage_ended', duration, endedAt: to });
  change.match.seats.forEach(({ timer }, seat) => {
    if (!timer?.deadline || timer.openedAt >= to) return;
    const later = (time: number) => afterWaking(timer.sleep, time + duration, 0);
    const remindAt = timer.remindAt && later(timer.remindAt);
    change.emit({ type: 'deadline_moved', seat, cause: 'outage', deadline: later(timer.deadline), remindAt });
    // An answer in the very moment of the restart would show that an order gave it.
    if (timer.orderAt !== null) change.emit({ type: 'order_scheduled', seat, orderAt: later(timer.orderAt) });
  });
}
