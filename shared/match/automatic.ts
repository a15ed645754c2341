import { afterWaking } from '../base/sleep.ts';
import { isWindow, waitingSeats } from '../engine/index.ts';
import type { Change } from './change.ts';
import { findOrder } from './orders.ts';
import { answer, openPrompt } from './play.ts';
import { botPlaying, gameOf, seatAt, type Timer } from './state.ts';

/** Plays every answer that needs nobody: standing orders, then the passes of absent seats. */
export function answerAutomatically(change: Change): void {
  const answersOne = () => waitingSeats(gameOf(change.match)).some((seat) => answerFor(change, seat));
  while (change.match.status === 'playing' && answersOne());
}

function answerFor(change: Change, seat: number): boolean {
  const { match } = change;
  const { orders, absent, timer } = seatAt(match, seat);
  if (!timer || (!orders && !absent && timer.orderAt === null)) return false;
  const prompt = openPrompt(match, seat);
  if (!prompt) return false;

  const index = orders ? findOrder(orders.orders, gameOf(match), prompt) : -1;
  const order = orders?.orders[index];
  if (order) {
    // An absent seat passes at once, so a delay would announce its order.
    const waits = order.timing === 'random' && !absent && orderTime(change, seat, timer) > change.now;
    return !waits && answer(change, seat, order.then, 'order', index);
  }
  if (timer.orderAt !== null) change.emit({ type: 'order_scheduled', seat, orderAt: null });
  const passes = absent && isWindow(prompt.kind) && !botPlaying(match, seat);
  return passes && answer(change, seat, { type: 'pass' }, 'absence');
}

/** A moment in the first quarter of the time allowed, drawn once for each prompt. */
function orderTime(change: Change, seat: number, timer: Timer): number {
  if (timer.orderAt !== null) return timer.orderAt;
  const orderAt = afterWaking(timer.sleep, timer.openedAt, Math.floor((change.random() * timer.allowed) / 4));
  change.emit({ type: 'order_scheduled', seat, orderAt });
  return orderAt;
}
