import { makeUpForOutage, type Outage } from '../../shared/match/index.ts';
import { forEachInBatches } from '../platform/batches.ts';
import { errorFields } from '../platform/logger.ts';
import type { Services } from '../platform/services.ts';
import { idIn } from '../platform/store/layout.ts';
import { StoreDamaged, StoreUnavailable } from '../platform/store/store.ts';
import { changeUnsettled, MAX_CLOCK_SKEW } from './change-game.ts';

const AT_ONCE = 64;

/** Work of these kinds is due as soon as it is written. */
const IMMEDIATE_KINDS = ['commit', 'bots'];

/**
 * Extends the open deadlines of every game by an outage, and brings back those that a wrong clock left in the future.
 * Safe to repeat. Call it before anything settles them.
 */
export async function extendOpenDeadlines(services: Services, outage: Outage): Promise<number> {
  const { store, now } = services;
  // A game that is not over has a wake-up, a commit that has yet to schedule one, or a bot to move.
  const listed = await Promise.all(
    ['wake', ...IMMEDIATE_KINDS].map((kind) => store.due(kind, { to: Number.MAX_SAFE_INTEGER })),
  );
  const waiting = listed.flat();
  const gameIds = [...new Set(waiting.map(({ pk }) => idIn(pk)))];

  const extend = (gameId: string) =>
    changeUnsettled(services, gameId, (change) => makeUpForOutage(change, outage), { rewind: true }).catch(
      (error: unknown) => {
        if (error instanceof StoreUnavailable && !(error instanceof StoreDamaged)) throw error;
        services.log.error('deadlines not extended', { gameId, ...errorFields(error) });
      },
    );
  await forEachInBatches(gameIds, AT_ONCE, extend);

  const ahead = waiting.filter(({ kind, due }) => kind !== 'wake' && due > now() + MAX_CLOCK_SKEW);
  await forEachInBatches(ahead, AT_ONCE, async ({ pk, sk }) => {
    const item = await store.get({ pk, sk });
    if (item?.due !== undefined && !item.attempts) await store.reschedule(item, { due: now() });
  });
  return gameIds.length;
}
