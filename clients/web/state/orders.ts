import { ORDER_SETS } from '../../../shared/match/order-sets.ts';
import type { Game, Order, OrderList, OrdersRequest } from '../../sdk/index.ts';
import { api } from './api.ts';
import { type Loaded, useLoad } from './requests.ts';

const NONE: OrderList = { orders: [], until: 'game_end' };

const isAutoPass = ({ when, then }: Order) => then.type === 'pass' && when.involvesMe === false && !when.action;

export const hasAutoPass = (list: OrderList | null | undefined) => list?.orders.some(isAutoPass) ?? false;

/** A list has one lifetime, so "pass when I am not involved" ends with any other orders that the player has. */
export const autoPassLifetime = ({ orders, until }: OrderList) => (orders.every(isAutoPass) ? 'game_end' : until);

/** A list with or without "pass when I am not involved". The player's other orders stay, and come first. */
export function withAutoPass(list: OrderList, on: boolean): OrdersRequest {
  const others = list.orders.filter((order) => !isAutoPass(order));
  return {
    orders: on ? [...others, ...ORDER_SETS.pass_when_not_involved.orders] : others,
    until: autoPassLifetime(list),
  };
}

/** The player's standing orders, which can lapse with any prompt. */
export function useOrders({ id, you }: Game): Loaded<OrderList> {
  const loaded = useLoad<OrderList | undefined>(
    async () => (you?.hasOrders ? api.getOrders(id) : undefined),
    [you?.hasOrders, you?.prompt?.id],
  );
  return { ...loaded, data: you?.hasOrders ? loaded.data : NONE };
}
