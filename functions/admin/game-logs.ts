import { isDeepStrictEqual } from 'node:util';
import type { Match } from '../../shared/match/index.ts';
import { readCommits, replayCommit } from '../games/log.ts';
import { forEachInBatches } from '../platform/batches.ts';
import { idIn } from '../platform/store/layout.ts';
import { type Store, StoreUnavailable } from '../platform/store/store.ts';

/** How many games or items the admin commands work on at once. */
export const AT_ONCE = 32;

export interface Fault {
  readonly gameId: string;
  /** Names fields and never their values, which may be hidden cards. */
  readonly problem: string;
}

export interface GamesReport {
  readonly games: number;
  readonly faults: readonly Fault[];
}

/** Runs a task that may name a problem for each game. One bad game does not stop the rest; a failing store does. */
export async function forEachGame(
  gameIds: ReadonlySet<string>,
  task: (gameId: string) => Promise<string | undefined>,
): Promise<GamesReport> {
  const faults: Fault[] = [];
  await forEachInBatches(gameIds, AT_ONCE, async (gameId) => {
    const problem = await task(gameId).catch((error: Error) => {
      if (error instanceof StoreUnavailable) throw error;
      return `its log cannot be used (${error.name})`;
    });
    if (problem) faults.push({ gameId, problem });
  });
  return { games: gameIds.size, faults };
}

async function firstProblem(store: Store, gameId: string): Promise<string | undefined> {
  let replayed: Match | null = null;
  let n = 0;
  for await (const commit of readCommits(store, gameId)) {
    if (commit.n !== ++n) return `commit ${n} is missing`;
    if (commit.afterSeq !== (replayed?.seq ?? 0)) return `commit ${n} does not follow the events before it`;
    replayed = replayCommit(replayed, commit);
    // As it would be stored, without the fields that are undefined.
    const expected: Record<string, unknown> = JSON.parse(JSON.stringify(replayed));
    const cached: Record<string, unknown> = { ...commit.state };
    const differing = Object.keys({ ...expected, ...cached }).filter(
      (name) => !isDeepStrictEqual(expected[name], cached[name]),
    );
    if (differing.length > 0) return `the cached state of commit ${n} differs from the log in: ${differing.join(', ')}`;
  }
  return undefined;
}

/** Replays every log from its events alone, and compares each commit's cached state. It writes nothing. */
export async function checkLogs(store: Store): Promise<GamesReport> {
  const gameIds = new Set<string>();
  for await (const { kind, pk } of store.scan()) if (kind === 'commit') gameIds.add(idIn(pk));
  return forEachGame(gameIds, (gameId) => firstProblem(store, gameId));
}
