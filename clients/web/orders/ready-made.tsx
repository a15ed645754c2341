import { ORDER_SET_NAMES, type OrderSetName } from '../../../shared/match/order-sets.ts';
import { ordersText as t } from '../text/phrases.ts';
import { Choices } from '../ui/fields.tsx';

export { splitOrders } from '../../../shared/match/split-orders.ts';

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
