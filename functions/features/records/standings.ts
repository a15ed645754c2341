// A player's totals. With no transactions, counting a game exactly once takes two items: the totals name the last game
// they counted, and nobody may count another until a mark for that one has been written.
import { addStandings, NEWCOMER, ratingOf, type Standing } from '../../../shared/records/standing.ts';
import type { Services } from '../../platform/services.ts';
import { LOST_RACE, untilWon } from '../../platform/store/contention.ts';
import { keyInPlayer, padded } from '../../platform/store/layout.ts';
import type { Key, Store } from '../../platform/store/store.ts';

export const standingKey = (playerId: string) => keyInPlayer(playerId, 'standing');
export const countedKey = (playerId: string, gameId: string) => keyInPlayer(playerId, `counted#${gameId}`);

/** Players are spread over these by their id, so that no partition takes every rating change. */
export const LEADERBOARD_PARTITIONS = Array.from({ length: 8 }, (_, shard) => `leaderboard#${shard}`);
/** The best rating sorts first. `games` makes each of a player's entries a different item. */
export const leaderboardKey = (rating: number, playerId: string, games: number): Key => ({
  pk: `leaderboard#${Number.parseInt(playerId.slice(-4), 36) % LEADERBOARD_PARTITIONS.length}`,
  sk: `${padded(500_000 - rating, 6)}#${playerId}#${games}`,
});

export interface Totals extends Standing {
  readonly lastGameId: string;
}

export interface LeaderboardEntry {
  readonly playerId: string;
  /** The player's count of rated games when the entry was written. */
  readonly games: number;
}

export async function readStanding(store: Store, playerId: string): Promise<Standing> {
  return (await store.get<Totals>(standingKey(playerId)))?.data ?? NEWCOMER;
}

export function entryKeyOf(playerId: string, { skill }: Standing): Key {
  return leaderboardKey(ratingOf(skill).value, playerId, skill.games);
}

export async function listEntry(store: Store, playerId: string, standing: Standing): Promise<void> {
  const data: LeaderboardEntry = { playerId, games: standing.skill.games };
  await store.put({ ...entryKeyOf(playerId, standing), kind: 'leaderboard-entry', rev: 1, data });
}

/** Adds a game to a player's totals, unless it has been added. */
export async function countGame(
  { store, random }: Services,
  playerId: string,
  gameId: string,
  change: Standing,
): Promise<void> {
  const key = standingKey(playerId);
  await untilWon(random, async () => {
    const item = await store.get<Totals>(key);
    const before = item?.data ?? NEWCOMER;
    if (item?.data.lastGameId === gameId || (await store.get(countedKey(playerId, gameId)))) return;
    if (item) await store.put({ ...countedKey(playerId, item.data.lastGameId), kind: 'counted', rev: 1, data: {} });

    const after: Totals = { ...addStandings(before, change), lastGameId: gameId };
    const rated = change.skill.games > 0;
    // The pointer goes first: the leaderboard skips an entry that the totals do not bear out.
    if (rated) await listEntry(store, playerId, after);
    const saved = await store.put(
      { ...key, kind: 'standing', rev: (item?.rev ?? 0) + 1, data: after },
      item ? { rev: item.rev } : 'absent',
    );
    if (!saved) return LOST_RACE;
    if (rated && before.skill.games > 0) await store.delete(entryKeyOf(playerId, before));
  });
}
