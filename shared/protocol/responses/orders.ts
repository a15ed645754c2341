import * as z from 'zod';
import { ORDER_SET_NAMES } from '../../match/order-sets.ts';
import { ORDER_LIFETIMES } from '../../match/orders.ts';
import { Move, PromptKind } from '../common.ts';
import { Order } from '../requests/orders.ts';
import { arrayOf, NextSeq, Timestamp } from './common.ts';

export const OrderList = z.object({ orders: arrayOf(Order), until: z.enum(ORDER_LIFETIMES) });
export type OrderList = z.infer<typeof OrderList>;

export const OrderSets = z.object({ sets: arrayOf(OrderList.extend({ name: z.enum(ORDER_SET_NAMES) })) });
export type OrderSets = z.infer<typeof OrderSets>;

export const OrderHistory = z.object({
  answers: arrayOf(
    z.object({
      seq: z.int().describe('The first event that the answer caused.'),
      at: Timestamp,
      promptId: z.string(),
      kind: PromptKind,
      move: Move,
      turnNumber: z.int(),
      text: z.string().describe('What was asked.'),
      label: z.string().describe('The move, in words.'),
    }),
  ),
  next: NextSeq,
});
export type OrderHistory = z.infer<typeof OrderHistory>;
