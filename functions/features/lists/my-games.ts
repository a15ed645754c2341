import { DAY } from '../../../shared/base/time.ts';
import type { Commit } from '../../games/commit.ts';
import { type Listing, listingFor } from '../../games/listing.ts';
import { readHead } from '../../games/log.ts';
import type { PageRequest } from '../../http/cursor.ts';
import type { Services } from '../../platform/services.ts';
import { keyInPlayer, paddedTime, playerPartition } from '../../platform/store/layout.ts';
import { type Store, withPrefix } from '../../platform/store/store.ts';
import { type GameIdPage, pageOfRows, type Row, rowsNewestFirst } from './paging.ts';

const ACTIVE_GAME_PREFIX = 'game#';
const PAST_GAME_PREFIX = 'past#';
export const activeGameKey = (playerId: string, gameId: string) => keyInPlayer(playerId, ACTIVE_GAME_PREFIX + gameId);
export const pastGameKey = (playerId: string, endedAt: number, gameId: string) =>
  keyInPlayer(playerId, `${PAST_GAME_PREFIX}${paddedTime(endedAt)}#${gameId}`);

export const MY_GAMES_POSITION = /^(a|b|past#)\d{14}#\w+$/;

const TOMBSTONE_LIFETIME = 3 * DAY;
/** Work this late might outlive the tombstone that should stop it, so it goes by the game as it is now. */
const STALE_AFTER = TOMBSTONE_LIFETIME - DAY;
const LAST_TIME = 10 ** 14 - 1;

/** Entries carry their commit's `n` and only move forward, so commits may be projected in any order. */
export async function projectMyGames({ store, now }: Services, commit: Commit): Promise<void> {
  const { n, state } = (now() - commit.at > STALE_AFTER && (await readHead(store, commit.state.id))) || commit;
  const project = async (playerId: string) => {
    const listing = listingFor(state, playerId);
    if (listing.shelf === 'past') {
      await store.put({ ...pastGameKey(playerId, listing.endedAt, state.id), kind: 'past-game', rev: n, data: {} });
    }
    const tombstone = listing.shelf !== 'active' && { expiresAt: now() + TOMBSTONE_LIFETIME };
    const entry = { ...activeGameKey(playerId, state.id), kind: 'my-game', rev: n, data: listing, ...tombstone };
    await store.put(entry, { revBelow: n });
  };
  await Promise.all(commit.touched.map(project));
}

/** A player's lobbies and running games: nearest deadline first, then the newest. */
export async function activeGames(store: Store, playerId: string): Promise<(Row & { awaiting: boolean })[]> {
  const entries = await store.query<Listing>(playerPartition(playerId), withPrefix(ACTIVE_GAME_PREFIX));
  const rows = entries.flatMap(({ sk, data }) => {
    if (data.shelf !== 'active') return [];
    const gameId = sk.slice(ACTIVE_GAME_PREFIX.length);
    const rank = data.deadline === null ? `b${paddedTime(LAST_TIME - data.since)}` : `a${paddedTime(data.deadline)}`;
    return { gameId, position: `${rank}#${gameId}`, awaiting: data.deadline !== null };
  });
  return rows.sort((a, b) => (a.position < b.position ? -1 : 1));
}

export interface MyGamesRequest extends PageRequest {
  readonly awaiting?: boolean;
  readonly status?: 'active' | 'ended';
}

/** Active games, then ended ones from the latest back. */
export async function listMyGames(store: Store, playerId: string, request: MyGamesRequest): Promise<GameIdPage> {
  const { awaiting, status, limit, after = '' } = request;
  const inPast = after.startsWith(PAST_GAME_PREFIX);
  const active = status === 'ended' || inPast ? [] : await activeGames(store, playerId);
  const rows: Row[] = active.filter((row) => row.position > after && (!awaiting || row.awaiting));
  if (!awaiting && status !== 'active' && rows.length <= limit) {
    const rest = { after: inPast ? after : undefined, limit: limit - rows.length };
    const past = await rowsNewestFirst(store, playerPartition(playerId), PAST_GAME_PREFIX, rest);
    // A game that has just ended may stand on both shelves for a moment.
    rows.push(...past.filter(({ gameId }) => !active.some((row) => row.gameId === gameId)));
  }
  return pageOfRows(rows, limit);
}
