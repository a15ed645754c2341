import { ORDER_SET_NAMES, ORDER_SETS, type OrderSetName } from '../../../shared/match/order-sets.ts';
import type { Order } from '../../sdk/index.ts';
import { ordersText as t } from '../text/phrases.ts';
import { Choices } from '../ui/fields.tsx';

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

interface ReadyMadeProps {
  readonly label: string;
  readonly value: OrderSetName | null;
  readonly onChange: (name: OrderSetName | null) => unknown;
}

export const ReadyMade = (props: ReadyMadeProps) => (
  <Choices
    {...props}
    options={[null, ...ORDER_SET_NAMES].map((name) => [name, t(name ?? 'none'), t(`${name ?? 'none'}Hint`)] as const)}
  />
);
