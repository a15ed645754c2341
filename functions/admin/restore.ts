import { makeUpForOutage } from '../../shared/match/index.ts';
import { changeUnsettled } from '../games/change-game.ts';
import { type Beat, saveBeat } from '../local/heartbeat.ts';
import { holdsData } from '../local/vet-data.ts';
import { forEachInBatches } from '../platform/batches.ts';
import { markKey, RESTORE_MARK } from '../platform/server-marks.ts';
import type { Services } from '../platform/services.ts';
import { idIn } from '../platform/store/layout.ts';
import type { Store } from '../platform/store/store.ts';
import { AdminError } from './admin-error.ts';
import { AT_ONCE, checkLogs, forEachGame, type GamesReport } from './game-logs.ts';
import type { Backup } from './read-backup.ts';
import { rebuildProjections } from './rebuild.ts';

async function claimEmptyStore(store: Store, { sha256 }: Backup): Promise<void> {
  const marker = await store.get<string>(RESTORE_MARK);
  if (marker?.data === sha256) return;
  if (await holdsData(store)) {
    const holds = marker ? 'part of another backup' : 'data already';
    throw new AdminError(`The store holds ${holds}. Restore into a new data folder, or a new stage.`, 'state');
  }
  await store.put({ ...RESTORE_MARK, kind: 'restore', rev: 1, data: sha256 });
}

export interface RestoreReport extends GamesReport {
  /** By how many milliseconds open deadlines were extended. */
  readonly gap: number;
  /** The backup was made from a store that had lost items. */
  readonly incomplete?: true;
}

/**
 * Copies a backup into an empty store. Workers may be running: nothing falls due until the deadlines are extended.
 * `installKey` makes the backup's master key the service's, once the store is known to be empty.
 */
export async function restore(
  services: Services,
  backup: Backup,
  installKey: () => Promise<void>,
): Promise<RestoreReport> {
  const { store, now } = services;
  await claimEmptyStore(store, backup);
  await installKey();
  await markKey(store, services.keys);

  const gameIds = new Set<string>();
  let outages: Beat['outages'] = [];
  let incomplete = backup.lost !== undefined;
  await forEachInBatches(backup.read(), AT_ONCE, async ({ due: _, ...item }) => {
    if (item.kind === 'commit') gameIds.add(idIn(item.pk));
    // Release 1.0 would back up a store whose own restore was unfinished.
    if (item.kind === 'restore') incomplete = true;
    if (item.kind === 'heartbeat') outages = (item.data as Beat).outages;
    else await store.put(item, 'absent');
  });

  const from = Date.parse(backup.createdAt);
  const to = Math.max(from, now());
  const extended = await forEachGame(gameIds, async (gameId) => {
    await changeUnsettled(services, gameId, (change) => {
      for (const outage of outages) makeUpForOutage(change, outage);
      // An earlier run of this restore may have made up part of the gap.
      return makeUpForOutage(change, { from: Math.max(from, change.match.lastOutageEnd), to });
    });
    return undefined;
  });
  // A local server that starts much later makes up the rest.
  await saveBeat(store, { at: to, outages: [], stopped: true });

  await forEachInBatches(backup.read(), AT_ONCE, async (item) => {
    if (item.due !== undefined) await store.reschedule({ ...item, due: undefined }, item);
  });
  // A scan of a busy table is not of one moment, so its lists may be ahead of its logs or behind them.
  await rebuildProjections(services);
  await store.delete(RESTORE_MARK);
  return { ...(incomplete ? { ...(await checkLogs(store)), incomplete } : extended), gap: to - from };
}
