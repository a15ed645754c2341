// A game has one wake-up, at or before the next moment when it needs attention. One that comes early costs a read and
// moves itself on, so most commits, whose deadlines lie later, need not write it.

import { SECOND } from '../../shared/base/time.ts';
import { nextWakeAt } from '../../shared/match/index.ts';
import type { Job } from '../platform/due-work.ts';
import type { Services } from '../platform/services.ts';
import { LOST_RACE, untilWon } from '../platform/store/contention.ts';
import { freshRev, idIn, keyInGame } from '../platform/store/layout.ts';
import type { Item } from '../platform/store/store.ts';
import { readGame } from './change-game.ts';
import type { Reaction } from './reactions.ts';

/** A wake-up this near may be running already on a machine whose clock is ahead. */
const CLOCK_SKEW = 10 * SECOND;

export const wakeKey = (gameId: string) => keyInGame(gameId, 'wake');

function wakeItem(services: Services, gameId: string, due: number): Item {
  return { ...wakeKey(gameId), kind: 'wake', rev: freshRev(services.random), data: {}, due };
}

export const scheduleWake: Reaction = async (services, { state }) => {
  const { store, random, now } = services;
  const wanted = nextWakeAt(state);
  if (wanted === null) return;
  await untilWon(random, async () => {
    const wake = await store.get(wakeKey(state.id));
    const due = wake?.due ?? Infinity;
    // One that was put off after a failure may have a second run still going.
    if (due <= wanted && due > now() + CLOCK_SKEW && !wake?.attempts) return;
    // The new `rev` stops a running wake-up, which has not seen this commit, from moving itself past it.
    const next = wakeItem(services, state.id, Math.min(due, wanted));
    return (await store.put(next, wake ? { rev: wake.rev } : 'absent')) ? undefined : LOST_RACE;
  });
};

export const wakeJob: Job = {
  concurrency: 32,
  async run(services, item) {
    const gameId = idIn(item.pk);
    const again = nextWakeAt(await readGame(services, gameId));
    if (again === null) await services.store.delete(item, { rev: item.rev });
    // With a new `rev`, or a slower run that saw an earlier commit could still delete it.
    else await services.store.put(wakeItem(services, gameId, again), { rev: item.rev });
    return 'handled';
  },
};
