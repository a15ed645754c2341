import { DAY } from '../base/time.ts';
import { seededChance, timeoutMove } from '../engine/index.ts';
import type { Change } from './change.ts';
import { resetClock } from './deadlines.ts';
import { answer, openPrompt, resignSeat } from './play.ts';
import { gameOf, isInPlay, promptIdOf, seatAt } from './state.ts';

export const MISSES_BEFORE_ABSENCE = 2;
export const MISSED_TURNS_BEFORE_RESIGNING = 3;

export function timeOut(change: Change, seat: number): void {
  const prompt = openPrompt(change.match, seat);
  const { timer } = seatAt(change.match, seat);
  if (!prompt || !timer?.deadline) throw new Error(`Seat ${seat} has no deadline to miss`);
  const promptId = promptIdOf(change.match.id, timer.openedSeq, seat);
  change.emit({ type: 'timed_out', seat, kind: prompt.kind, promptId, deadline: timer.deadline });

  const { absent, missedPrompts, missedTurns, handover } = seatAt(change.match, seat);
  const outOfTurns = prompt.kind === 'turn' && missedTurns >= MISSED_TURNS_BEFORE_RESIGNING;
  if (!absent && (missedPrompts >= MISSES_BEFORE_ABSENCE || outOfTurns)) change.emit({ type: 'seat_absent', seat });

  const { match } = change;
  // A seat that is being handed over must outlast the wait, and leave a day to use the link.
  const isAwaited = change.now < (handover?.claimableAt ?? -Infinity) + DAY;
  if (outOfTurns && !match.settings.botTakeover && !isAwaited) resignSeat(change, seat);
  else answer(change, seat, timeoutMove(gameOf(match), prompt, seededChance(match.seed)), 'timeout');
}

/** Any request that a player makes of a game ends their absence from it. */
export function markPresent(change: Change, seat: number): void {
  const { absent, timer } = seatAt(change.match, seat);
  if (!absent || !isInPlay(change.match, seat)) return;
  change.emit({ type: 'seat_returned', seat });
  // A prompt that opened for the stand-in bot had no clock.
  if (timer && timer.deadline === null) resetClock(change, seat, timer.allowed, 'back');
}
