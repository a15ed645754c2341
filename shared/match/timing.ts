import { afterWaking, type Sleep, wakingBetween } from '../base/sleep.ts';
import { HOUR, SECOND } from '../base/time.ts';

import type { PromptKind } from '../engine/index.ts';
import type { Change } from './change.ts';
import type { DeadlineCause, Timing } from './events.ts';
import { botPlaying, type Match, type MatchSeat, seatAt, type Timer } from './state.ts';

function clockFor({ settings: { clock } }: Match, kind: PromptKind): number {
  return (kind === 'turn' ? clock.turnSeconds : clock.responseSeconds) * SECOND;
}

/** The sleep that stops a seat's clock for this kind of prompt. Short clocks are for people who are there. */
export function sleepThatCounts(match: Match, seat: number, kind: PromptKind): Sleep | null {
  return match.settings.sleepHours && clockFor(match, kind) >= HOUR ? seatAt(match, seat).sleep : null;
}

/** A seat's clock runs from now, or from the end of its time away. */
export function clockStart({ awayUntil }: MatchSeat, now: number): number {
  return Math.max(now, awayUntil ?? now);
}

/** The deadline of a clock that has `left` to run from `start`, and the moment when a quarter of `allowed` is left. */
export function runFrom({ sleep, allowed }: Pick<Timer, 'sleep' | 'allowed'>, start: number, left: number) {
  const beforeReminder = left - Math.floor(allowed / 4);
  return {
    deadline: afterWaking(sleep, start, left),
    remindAt: beforeReminder > 0 ? afterWaking(sleep, start, beforeReminder) : null,
  };
}

/** The waking time left on a seat's open prompt, or null when no clock runs for it. */
export function timeLeft(seated: MatchSeat, now: number): number | null {
  const { timer } = seated;
  return timer?.deadline ? wakingBetween(timer.sleep, clockStart(seated, now), timer.deadline) : null;
}

export function timingOfNewPrompt(match: Match, seat: number, kind: PromptKind, now: number): Timing {
  const seated = seatAt(match, seat);
  const clock = clockFor(match, kind);
  if (botPlaying(match, seat)) return { allowed: clock, deadline: null, remindAt: null };
  const allowed = seated.absent ? Math.floor(clock / 4) : clock;
  const sleep = sleepThatCounts(match, seat, kind);
  return { allowed, ...runFrom({ sleep, allowed }, clockStart(seated, now), allowed) };
}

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
