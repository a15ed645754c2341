import type { GameEvent } from '../engine/events.ts';

export const OF_THE_ENGINE: Readonly<Record<GameEvent['type'], true>> = {
  card_drafted: true,
  cards_dealt: true,
  turn_started: true,
  prompts_opened: true,
  action_declared: true,
  passed: true,
  challenged: true,
  claim_proven: true,
  claim_failed: true,
  block_announced: true,
  block_fell: true,
  action_blocked: true,
  action_failed: true,
  action_cancelled: true,
  coins_gained: true,
  coins_stolen: true,
  reserve_embezzled: true,
  faction_changed: true,
  attack_landed: true,
  cards_drawn: true,
  cards_exchanged: true,
  exchange_cancelled: true,
  card_shown: true,
  card_returned: true,
  card_replaced: true,
  influence_lost: true,
  seat_exiled: true,
  seat_resigned: true,
  coins_returned: true,
  game_ended: true,
};

/** Whether the engine knows an event. The rest, and any that a later release adds, are about people and clocks. */
export const isOfPlay = ({ type }: { readonly type: string }): boolean => Object.hasOwn(OF_THE_ENGINE, type);
