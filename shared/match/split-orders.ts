// A list of orders as a player thinks of it: their own, and then a ready-made set.
import { ORDER_SET_NAMES, ORDER_SETS, type OrderSetName } from './order-sets.ts';
import type { Order } from './orders.ts';

/** The same text for the same order, whatever the order of its fields. */
export const fingerprint = ({ when, then, timing = 'now' }: Order) =>
  JSON.stringify([Object.entries(when).sort(), Object.entries(then).sort(), timing]);

export const ordersOf = (name: OrderSetName | null): readonly Order[] => (name ? ORDER_SETS[name].orders : []);

/** The largest ready-made set that a list ends with, and the player's own orders before it. */
export function splitOrders(orders: readonly Order[]): { own: readonly Order[]; set: OrderSetName | null } {
  const endsWith = (tail: readonly Order[]) =>
    orders.slice(-tail.length).map(fingerprint).join() === tail.map(fingerprint).join();
  const set = ORDER_SET_NAMES.findLast((name) => endsWith(ordersOf(name))) ?? null;
  return { own: orders.slice(0, orders.length - ordersOf(set).length), set };
}
