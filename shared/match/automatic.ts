// Answers that need nobody: plans, then standing orders, then the passes of absent seats.

import { afterWaking } from '../base/sleep.ts';
import { isWindow, type Prompt, waitingSeats } from '../engine/index.ts';
import type { Change } from './change.ts';
import { ORDER_SETS } from './order-sets.ts';
import { answersWhateverTheHand, findOrder } from './orders.ts';
import { findPlanned } from './plans.ts';
import { answer, openPrompt } from './play.ts';
import { botPlaying, gameOf, passesOnHoliday, seatAt, type Timer } from './state.ts';
import { timeLeft } from './timing.ts';

export function answerAutomatically(change: Change): void {
  const answersOne = () => waitingSeats(gameOf(change.match)).some((seat) => answerFor(change, seat));
  while (change.match.status === 'playing' && answersOne());
}

function answerFor(change: Change, seat: number): boolean {
  const { match } = change;
  const { plan, orders, absent, timer } = seatAt(match, seat);
  const travels = passesOnHoliday(seatAt(match, seat), change.now);
  if (!timer || (!plan && !orders && !absent && !travels && timer.orderAt === null)) return false;
  const prompt = openPrompt(match, seat);
  if (!prompt) return false;
  const planned = plan && findPlanned(plan.answers, gameOf(match), prompt);
  if (planned && answer(change, seat, planned.move, 'plan', { question: planned.key })) return true;

  const index = orders ? findOrder(orders.orders, gameOf(match), prompt) : -1;
  const order = orders?.orders[index];
  if (order) {
    // An absent seat passes at once, so a delay would announce its order.
    const waits =
      order.timing === 'random' &&
      !absent &&
      (timer.orderAt ?? scheduleOrder(change, seat, timer.openedAt)) > change.now;
    return !waits && answer(change, seat, order.then, 'order', { order: index });
  }
  if (timer.orderAt !== null) change.emit({ type: 'order_scheduled', seat, orderAt: null });
  if (travels && findOrder(ORDER_SETS.pass_when_not_involved.orders, gameOf(match), prompt) >= 0)
    return answer(change, seat, { type: 'pass' }, 'order');
  const passes = absent && isWindow(prompt.kind) && !botPlaying(match, seat);
  return passes && answer(change, seat, { type: 'pass' }, 'absence');
}

/**
 * Draws the moment at which a seat's order answers: within a quarter of the time allowed, from `start`. During a pause
 * nobody answers in person, so an order that depends on the hand waits for its end, or its answer would show the hand.
 */
export function scheduleOrder(change: Change, seat: number, start: number): number {
  const { match, now } = change;
  const seated = seatAt(match, seat);
  const { sleep, allowed } = seated.timer as Timer;
  const prompt = openPrompt(match, seat) as Prompt;
  const isCertain = answersWhateverTheHand(seated.orders?.orders ?? [], gameOf(match), prompt);
  const from = isCertain ? start : Math.max(start, seated.awayUntil ?? start);
  const span = start === now ? Math.min(allowed / 4, timeLeft(seated, now) ?? allowed) : allowed / 4;
  const orderAt = afterWaking(sleep, from, Math.floor(change.random() * span));
  change.emit({ type: 'order_scheduled', seat, orderAt });
  return orderAt;
}
