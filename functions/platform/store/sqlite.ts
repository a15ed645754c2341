import { type Connection, connect, IN_MEMORY } from './sqlite-connection.ts';
import { salvage } from './sqlite-salvage.ts';
import { parseRows } from './sqlite-statements.ts';
import {
  type DueEntry,
  FORMAT_VERSION,
  type Item,
  type Key,
  type OnDamage,
  type Range,
  type Store,
  StoreDamaged,
} from './store.ts';

export interface SqliteOptions {
  /** A file, created with its folder if need be, or `:memory:`. Several processes may safely share a file. */
  readonly path: string;
  /** The clock by which items expire. */
  readonly now?: () => number;
  /** Items that expired by this moment may be deleted. Until then, putting a wrong clock right brings them back. */
  readonly purgeUpTo?: () => number;
  /** For reading what is left of a file that may be damaged. */
  readonly salvaging?: boolean;
}

const NO_LIMIT = -1;
const SCAN_PAGE = 500;
const PURGE_EVERY_MS = 60_000;
const PURGE_ROWS = 500;

export function openSqliteStore({ path, now = Date.now, purgeUpTo = now, salvaging }: SqliteOptions): Store {
  const db = connect(path, salvaging);
  const { enqueue, flush } = groupCommits(db, now, purgeUpTo);

  return {
    async get<Data>({ pk, sk }: Key) {
      return parseRows<Data>(db.read('get', [now(), pk, sk]))[0] ?? null;
    },

    async put({ pk, sk, kind, rev, data, due, attempts, expiresAt }, condition) {
      const json = JSON.stringify(data ?? null);
      const row = [pk, sk, kind, rev, due ?? null, attempts ?? null, expiresAt ?? null, FORMAT_VERSION, json];
      return enqueue((at) => {
        if (!condition) return db.write('put', [at, ...row]) > 0;
        if (condition === 'absent') return db.write('putIfAbsent', [at, ...row]) > 0;
        if ('rev' in condition) return db.write('putIfRev', [at, ...row, condition.rev]) > 0;
        return db.write('putIfBelow', [at, ...row, condition.revBelow]) > 0;
      });
    },

    delete: ({ pk, sk }, condition) =>
      enqueue((at) => {
        if (condition) return db.write('deleteIfRev', [at, pk, sk, condition.rev]) > 0;
        db.write('delete', [pk, sk]);
        return true;
      }),

    reschedule: ({ pk, sk, rev, due }, next) =>
      enqueue(
        (at) => db.write('reschedule', [at, pk, sk, rev, due ?? null, next.due ?? null, next.attempts ?? null]) > 0,
      ),

    increment: ({ pk, sk }, by, expiresAt) =>
      enqueue(() => {
        db.write('increment', [pk, sk, by, expiresAt ?? null, FORMAT_VERSION]);
        return db.read('count', [pk, sk])[0] as number;
      }),

    async query<Data>(pk: string, { from = '', to, descending, limit = NO_LIMIT }: Range = {}) {
      return parseRows<Data>(db.read(descending ? 'descending' : 'ascending', [now(), pk, from, to ?? null, limit]));
    },

    async due(kind, { from = Number.MIN_SAFE_INTEGER, to, limit = NO_LIMIT }) {
      return db.read('due', [now(), kind, from, to, limit]) as DueEntry[];
    },

    async *scan(onDamage) {
      if (path === IN_MEMORY) return yield* pages(db, now(), onDamage);
      // A connection of its own sees one moment of the file, however long the scan takes and whoever writes meanwhile.
      const snapshot = connect(path, salvaging);
      try {
        snapshot.beginSnapshot();
        yield* pages(snapshot, now(), onDamage);
      } finally {
        snapshot.rollBack();
        snapshot.close();
      }
    },

    async isSound() {
      try {
        return db.read('isSound', [])[0] === 1;
      } catch (error) {
        if (error instanceof StoreDamaged) return false;
        throw error;
      }
    },

    async close() {
      flush();
      db.lastCheckpoint();
      db.close();
    },
  };
}

function* pages(db: Connection, at: number, onDamage: OnDamage | undefined): Generator<Item> {
  let last: Key | undefined = { pk: '', sk: '' };
  while (last) {
    let items: Item[];
    try {
      items = parseRows(db.read('page', [at, last.pk, last.sk, SCAN_PAGE]));
    } catch (error) {
      if (onDamage && error instanceof StoreDamaged) return yield* salvage(db, last, at, onDamage);
      throw error;
    }
    yield* items;
    last = items.at(-1);
  }
}

interface Waiting {
  /** Makes the change, and returns what tells its caller once it is durable. */
  readonly apply: (at: number) => () => void;
  readonly reject: (error: unknown) => void;
}

/**
 * The writes of one turn of the event loop share one transaction and one sync. It runs from begin to commit without
 * yielding, so no read can see a write that is not yet durable.
 */
function groupCommits(db: Connection, now: () => number, purgeUpTo: () => number) {
  let waiting: Waiting[] = [];
  let purgedAt = -Infinity;
  let hasWritten = false;

  /** In a transaction of its own, so that a damaged page among the expired items fails nobody's write. */
  function purge(at: number): void {
    if (Math.abs(at - purgedAt) < PURGE_EVERY_MS) return;
    try {
      if (db.write('purge', [purgeUpTo(), PURGE_ROWS]) < PURGE_ROWS) purgedAt = at;
    } catch {
      purgedAt = at;
    }
  }

  function flush(): void {
    const batch = waiting;
    waiting = [];
    if (batch.length === 0) return;
    try {
      const at = now();
      db.write('begin');
      if (!hasWritten) db.raiseFormat();
      const confirmations = batch.map(({ apply }) => apply(at));
      db.write('commit');
      hasWritten = true;
      for (const confirm of confirmations) confirm();
      purge(at);
    } catch (error) {
      db.rollBack();
      for (const { reject } of batch) reject(error);
    }
    db.checkpointIfDue();
  }

  function enqueue<Result>(change: (at: number) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const apply = (at: number) => {
        const result = change(at);
        return () => resolve(result);
      };
      if (waiting.push({ apply, reject }) === 1) setImmediate(flush);
    });
  }

  return { enqueue, flush };
}
