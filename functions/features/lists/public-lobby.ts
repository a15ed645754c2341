import type { Match } from '../../../shared/match/index.ts';
import type { Commit } from '../../games/commit.ts';
import { readHead } from '../../games/log.ts';
import type { PageRequest } from '../../http/cursor.ts';
import type { Services } from '../../platform/services.ts';
import { paddedTime } from '../../platform/store/layout.ts';
import type { Key, Store } from '../../platform/store/store.ts';
import { type GameIdPage, pageOfRows, rowsNewestFirst } from './paging.ts';

const LOBBY_PARTITION = 'lobby';
export const lobbyKey = (createdAt: number, gameId: string): Key => ({
  pk: LOBBY_PARTITION,
  sk: `${paddedTime(createdAt)}#${gameId}`,
});

/**
 * The race: a game's start is projected before its creation, whose entry would then stay for ever. A tombstone would
 * stop that, but clog the one list that everybody reads. So each new entry is checked against the game once written.
 */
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

export async function listPublicLobby(store: Store, request: PageRequest): Promise<GameIdPage> {
  return pageOfRows(await rowsNewestFirst(store, LOBBY_PARTITION, '', request), request.limit);
}
