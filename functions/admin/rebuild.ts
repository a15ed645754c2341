import { isDeepStrictEqual } from 'node:util';
import { PROJECTIONS } from '../app/work.ts';
import { repairStandings } from '../features/records/repair-standings.ts';
import type { LeaderboardEntry } from '../features/records/standings.ts';
import { listingFor } from '../games/listing.ts';
import { type Commit, readCommits, readHead } from '../games/log.ts';
import { forEachInGroups } from '../platform/batches.ts';
import type { Services } from '../platform/services.ts';
import { idIn, pastGameKey, playerKey, playerPartition } from '../platform/store/layout.ts';
import type { Item, Store } from '../platform/store/store.ts';
import { AT_ONCE, forEachGame, type GamesReport } from './game-logs.ts';

/** By kind, whether an entry of a list agrees with the last commit of its game. */
const LIST_ENTRIES: Record<string, (entry: Item, head: Commit) => boolean> = {
  'my-game': ({ pk, rev, data }, { n, state }) => rev <= n && isDeepStrictEqual(data, listingFor(state, idIn(pk))),
  'past-game': ({ pk, sk }, { state }) => {
    const listing = listingFor(state, idIn(pk));
    return listing.shelf === 'past' && sk === pastGameKey(idIn(pk), listing.endedAt, state.id).sk;
  },
  'lobby-entry': (_, { state }) => state.status === 'lobby' && state.settings.visibility === 'public',
};

/** Projections only move forward, so a wrong entry has to go before the right one can be written. */
async function removeIfWrong(store: Store, entry: Item): Promise<void> {
  const agrees = LIST_ENTRIES[entry.kind];
  if (!agrees) return;
  const head = await readHead(store, entry.sk.slice(entry.sk.lastIndexOf('#') + 1));
  // A log that has lost its cached state is reported when its game's turn comes.
  if (!head || (head.state && !agrees(entry, head))) await store.delete(entry, { rev: entry.rev });
}

/** A whole log as one commit, so that no list passes through the game's past. */
async function squashedLog(store: Store, gameId: string): Promise<Commit> {
  const commits: Commit[] = [];
  for await (const commit of readCommits(store, gameId)) commits.push(commit);
  return {
    ...(commits.at(-1) as Commit),
    afterSeq: 0,
    events: commits.flatMap(({ events }) => events),
    touched: [...new Set(commits.flatMap(({ touched }) => touched))],
  };
}

function ownerOf({ pk, kind, data }: Item): string | null {
  if (kind === 'leaderboard-entry') return (data as LeaderboardEntry).playerId;
  return pk === playerPartition(idIn(pk)) ? idIn(pk) : null;
}

/** Logs still name players who deleted their account, whose lists and records must not come back. */
function skippingDeletedPlayers(store: Store): Store {
  return {
    ...store,
    async put(item, condition) {
      const owner = ownerOf(item);
      return owner !== null && !(await store.get(playerKey(owner))) ? true : store.put(item, condition);
    },
  };
}

/** Brings all that derives from the logs into line with them. Safe while people play; it notifies nobody. */
export async function rebuildProjections(given: Services): Promise<GamesReport> {
  const store = skippingDeletedPlayers(given.store);
  const services = { ...given, store };
  const gameIds = new Set<string>();
  await forEachInGroups(store.scan(), AT_ONCE, async (item) => {
    if (item.kind === 'commit') gameIds.add(idIn(item.pk));
    else await removeIfWrong(store, item);
  });
  await repairStandings(services);
  return forEachGame(gameIds, async (gameId) => {
    const log = await squashedLog(store, gameId);
    await Promise.all(PROJECTIONS.map((project) => project(services, log)));
    return undefined;
  });
}
