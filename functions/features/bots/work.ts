import { awaitedBots } from '../../../shared/match/index.ts';
import { freshRev } from '../../games/wake.ts';
import type { Reaction } from '../../platform/due-work.ts';
import { botsKey } from '../../platform/store/layout.ts';

/** A game has one item for its bots. The new `rev` stops a run that has not seen this commit from deleting it. */
export const scheduleBots: Reaction = async (services, { state, events }) => {
  if (awaitedBots(state).length === 0 || !events.some(({ type }) => type === 'prompts_opened')) return;
  await services.store.put({
    ...botsKey(state.id),
    kind: 'bots',
    rev: freshRev(services),
    data: {},
    due: services.now(),
  });
};
