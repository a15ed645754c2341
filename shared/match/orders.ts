import {
  type ActionType,
  type Claim,
  type GameState,
  type Move,
  type Prompt,
  type PromptKind,
  type Role,
  sameMove,
  seatOf,
} from '../engine/index.ts';

export const ORDER_LIFETIMES = ['my_next_turn', 'hand_changes', 'game_end'] as const;
export const ORDER_TIMINGS = ['now', 'random'] as const;
export const MAX_ORDERS = 32;

type OneOrList<T> = T | readonly T[];

export interface Order {
  readonly when: {
    readonly kind: OneOrList<PromptKind>;
    readonly action?: OneOrList<ActionType>;
    readonly actor?: OneOrList<number>;
    readonly claim?: OneOrList<Claim>;
    readonly involvesMe?: boolean;
    readonly holding?: Role;
  };
  readonly then: Move;
  readonly timing?: (typeof ORDER_TIMINGS)[number];
}

export interface OrderList {
  readonly orders: readonly Order[];
  readonly until: (typeof ORDER_LIFETIMES)[number];
}

export function allows<T>(wanted: OneOrList<T> | undefined, actual: T | null | undefined): boolean {
  return wanted === undefined || (Array.isArray(wanted) ? wanted.includes(actual) : wanted === actual);
}

/** The index of the first order that matches the prompt and is legal, or −1. */
export function findOrder(orders: readonly Order[], game: GameState, { seat, kind, options }: Prompt): number {
  const { action } = game;
  const claim = game.challenge?.claim ?? action?.block?.role ?? action?.claim;
  const involvesMe = !action || action.actor === seat || action.target === seat;
  return orders.findIndex(
    ({ when, then }) =>
      allows(when.kind, kind) &&
      allows(when.action, action?.type) &&
      allows(when.actor, action?.actor ?? game.turn) &&
      allows(when.claim, claim) &&
      allows(when.involvesMe, involvesMe) &&
      (when.holding === undefined || seatOf(game, seat).hand.includes(when.holding)) &&
      options.some((option) => sameMove(option, then)),
  );
}

const NAMES_A_CARD: readonly Move['type'][] = ['prove', 'lose', 'show', 'keep'];

/** Whether these orders would answer the prompt with any hand at all. */
export function answersWhateverTheHand(orders: readonly Order[], game: GameState, prompt: Prompt): boolean {
  const blind = orders.filter(({ when, then }) => !when.holding && !NAMES_A_CARD.includes(then.type));
  return findOrder(blind, game, prompt) >= 0;
}
