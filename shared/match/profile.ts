import { type Change, type Outcome, refuse } from './change.ts';
import { copyHoliday } from './holiday.ts';
import type { OrderList } from './orders.ts';
import { type Entrant, seatAt, seatOfPlayer } from './state.ts';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Brings a seat's copy of its player's name, sleep hours and holiday up to date. */
export function copyProfile(change: Change, { playerId, name, sleep, holiday = null }: Entrant): void {
  const seat = seatOfPlayer(change.match, playerId);
  if (seat === null || change.match.end) return;
  const seated = seatAt(change.match, seat);
  if (seated.name !== name) change.emit({ type: 'player_renamed', playerId, name });
  if (!same(seated.sleep, sleep)) change.emit({ type: 'sleep_set', playerId, sleep });
  copyHoliday(change, seat, holiday);
}

export function setOrders(change: Change, seat: number, list: OrderList | null): Outcome {
  if (change.match.end) return refuse('ended');
  const { playerId, orders } = seatAt(change.match, seat);
  if (!same(orders, list)) change.emit({ type: 'orders_set', playerId, list });
}
