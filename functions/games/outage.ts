import { makeUpForOutage, type Outage } from '../../shared/match/index.ts';
import { forEachInBatches } from '../platform/batches.ts';
import { errorFields } from '../platform/logger.ts';
import type { Services } from '../platform/services.ts';
import { idIn } from '../platform/store/layout.ts';
import { StoreDamaged, StoreUnavailable } from '../platform/store/store.ts';
import { changeUnsettled } from './change-game.ts';

const AT_ONCE = 64;

/** Extends the open deadlines of every game by an outage. Safe to repeat. Call it before anything settles them. */
export async function extendOpenDeadlines(services: Services, outage: Outage): Promise<number> {
  // A game with a running clock has a wake-up, or a commit that has yet to schedule one.
  const waiting = await Promise.all(
    ['commit', 'wake'].map((kind) => services.store.due(kind, { to: Number.MAX_SAFE_INTEGER })),
  );
  const gameIds = [...new Set(waiting.flat().map(({ pk }) => idIn(pk)))];

  const extend = (gameId: string) =>
    changeUnsettled(services, gameId, (change) => makeUpForOutage(change, outage)).catch((error: unknown) => {
      if (error instanceof StoreUnavailable && !(error instanceof StoreDamaged)) throw error;
      services.log.error('deadlines not extended', { gameId, ...errorFields(error) });
    });
  await forEachInBatches(gameIds, AT_ONCE, extend);
  return gameIds.length;
}
