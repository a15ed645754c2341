// A game's log in the store. Every commit that is read here passes through `upgradeCommit`.
import { type Batch, evolveMatch, type Match } from '../../shared/match/index.ts';
import { gamePartition, keyInGame, padded } from '../platform/store/layout.ts';
import { type Item, type Store, StoreUnavailable, withPrefix } from '../platform/store/store.ts';
import { type Commit, upgradeCommit } from './commit.ts';

const COMMIT_PREFIX = 'commit#';

/** Both numbers follow from the commit before, so racing writers aim at one key. `afterSeq` lets a reader seek. */
export const commitKey = (gameId: string, afterSeq: number, n: number) =>
  keyInGame(gameId, `${COMMIT_PREFIX}${padded(afterSeq)}#${padded(n)}`);

const WRITE_ATTEMPTS = 3;
const ALL_COMMITS = withPrefix(COMMIT_PREFIX);

export async function readHead(store: Store, gameId: string): Promise<Commit | null> {
  const [item] = await store.query(gamePartition(gameId), { ...ALL_COMMITS, descending: true, limit: 1 });
  return item ? upgradeCommit(item.data) : null;
}

export async function readPrevious(store: Store, { state, afterSeq, n }: Commit): Promise<Commit | null> {
  const { pk, sk } = commitKey(state.id, afterSeq, n);
  const [, item] = await store.query(pk, { from: COMMIT_PREFIX, to: sk, descending: true, limit: 2 });
  return item ? upgradeCommit(item.data) : null;
}

/** Writes a commit if its place is free. False when a rival took it; throws when the store cannot say. */
export async function appendCommit(store: Store, commit: Commit): Promise<boolean> {
  const key = commitKey(commit.state.id, commit.afterSeq, commit.n);
  // The due mark makes the commit its own outbox: a crash right after this write loses nothing.
  const item: Item<Commit> = { ...key, kind: 'commit', rev: commit.n, data: commit, due: commit.at };
  for (let attempt = 1; ; attempt++) {
    try {
      // A failed condition may be our own earlier attempt, or the SDK's.
      return (await store.put(item, 'absent')) || (await store.get<Pick<Commit, 'id'>>(key))?.data.id === commit.id;
    } catch (error) {
      if (!(error instanceof StoreUnavailable) || attempt === WRITE_ATTEMPTS) throw error;
    }
  }
}

/** The commits in order, from the one that holds event `after` + 1; all of them by default. */
export async function* readCommits(store: Store, gameId: string, after = 0): AsyncGenerator<Commit> {
  const pk = gamePartition(gameId);
  let from = COMMIT_PREFIX;
  if (after > 0) {
    const to = `${COMMIT_PREFIX}${padded(after)}$`;
    const [first] = await store.query(pk, { from, to, descending: true, limit: 1 });
    if (!first) return;
    yield upgradeCommit(first.data);
    from = `${first.sk} `;
  }
  // Most readers want a few commits and some want hundreds.
  for (let limit = 16; ; limit = Math.min(limit * 2, 128)) {
    const items = await store.query(pk, { from, to: ALL_COMMITS.to, limit });
    for (const item of items) yield upgradeCommit(item.data);
    if (items.length < limit) return;
    from = `${items.at(-1)?.sk} `;
  }
}

/** A whole log, without the states that its commits cache. */
export async function readBatches(store: Store, gameId: string): Promise<Batch[]> {
  const batches: Batch[] = [];
  for await (const { afterSeq, at, events } of readCommits(store, gameId)) batches.push({ afterSeq, at, events });
  return batches;
}

/** The state after a commit, from its events alone. */
export function replayCommit(before: Match | null, { events, at }: Batch): Match | null {
  return events.reduce<Match | null>((match, event) => evolveMatch(match, event, at), before);
}
