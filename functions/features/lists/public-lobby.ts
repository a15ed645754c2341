import type { Match } from '../../../shared/match/index.ts';
import { type Commit, readHead } from '../../games/log.ts';
import type { Services } from '../../platform/services.ts';
import { LOBBY_PARTITION, lobbyKey } from '../../platform/store/layout.ts';
import type { Store } from '../../platform/store/store.ts';
import { type Page, type PageRequest, pageOf, rowsNewestFirst } from './paging.ts';

/** Tombstones would clog the one list that everybody reads. A game never returns to its lobby, so a recheck does. */
export async function projectPublicLobby({ store }: Services, { state, events }: Commit): Promise<void> {
  if (state.settings.visibility !== 'public') return;
  const key = lobbyKey(state.createdAt, state.id);
  if (events.some(({ type }) => type === 'game_created')) {
    await store.put({ ...key, kind: 'lobby-entry', rev: 1, data: {} });
    if ((await readHead(store, state.id))?.state.status !== 'lobby') await store.delete(key);
  } else if (events.some(({ type }) => type === (state.game ? 'game_started' : 'game_ended'))) {
    await store.delete(key);
  }
}

/** A write that timed out can land after its recheck. Whoever next reads the list clears such entries away. */
export async function unlistClosedLobbies(store: Store, listed: readonly Match[]): Promise<void> {
  const closed = listed.filter(({ status }) => status !== 'lobby');
  await Promise.allSettled(closed.map(({ createdAt, id }) => store.delete(lobbyKey(createdAt, id))));
}

export async function listPublicLobby(store: Store, request: PageRequest): Promise<Page> {
  return pageOf(await rowsNewestFirst(store, LOBBY_PARTITION, '', request), request.limit);
}
