import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import {
  CHECKPOINT_PRAGMAS,
  checkpointUnderLock,
  emptyWalAlone,
  MAX_WAL_BYTES,
  SYNC_PRAGMAS,
  walBytes,
} from './sqlite-checkpoints.ts';
import { READS, SCHEMA, WRITES } from './sqlite-statements.ts';
import { FORMAT_VERSION, requireKnownFormat, unavailable, unreadableItem } from './store.ts';

export const IN_MEMORY = ':memory:';
/** How long a write waits for another process that is writing to the same file. */
const BUSY_TIMEOUT_MS = 5000;

export type Values = (string | number | null)[];
export type Connection = ReturnType<typeof connect>;

/** The file holds every hidden card, so only its owner may read it. SQLite gives its side files the same mode. */
function createPrivately(path: string): void {
  if (path === IN_MEMORY || existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));
}

const formatOf = (db: Database.Database) => (db.prepare('PRAGMA user_version').raw().get() as [number])[0];

function open(path: string, salvaging: boolean): Database.Database {
  try {
    createPrivately(path);
    const db = new Database(path);
    // Without this, SQLite will not open a file that was cut short.
    if (salvaging) db.exec('PRAGMA writable_schema = ON');
    db.exec(
      `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA journal_mode = WAL; ${SYNC_PRAGMAS}; ${CHECKPOINT_PRAGMAS}`,
    );
    const format = formatOf(db);
    requireKnownFormat(format);
    if (format === 0) db.exec(`BEGIN IMMEDIATE; ${SCHEMA} PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`);
    return db;
  } catch (error) {
    throw unavailable(`Opening ${path}`, error);
  }
}

function parseList(column: unknown): unknown[] {
  try {
    return JSON.parse(`[${column ?? ''}]`);
  } catch {
    throw unreadableItem();
  }
}

/** A synchronous connection that prepares each statement once. */
export function connect(path: string, salvaging = false) {
  const db = open(path, salvaging);
  const prepared = new Map<string, Database.Statement<unknown[]>>();
  let closed = false;

  function run<Result>(sql: string, use: (statement: Database.Statement<unknown[]>) => Result): Result {
    try {
      if (closed) throw new Error('the store is closed');
      let statement = prepared.get(sql);
      if (!statement) {
        statement = sql.startsWith('SELECT') ? db.prepare(sql).raw() : db.prepare(sql);
        prepared.set(sql, statement);
      }
      return use(statement);
    } catch (error) {
      // A statement that failed can repeat its error on its next use.
      prepared.delete(sql);
      throw unavailable('SQLite', error);
    }
  }

  function attempt(tidy: () => void): void {
    try {
      if (!closed) tidy();
    } catch {
      // Only for tidying up, where the caller has a better error to report or none.
    }
  }

  return {
    read: (name: keyof typeof READS, values: Values): unknown[] =>
      run(READS[name], (statement) => parseList((statement.get(values) as unknown[] | undefined)?.[0])),
    /** Returns how many rows changed. */
    write: (name: keyof typeof WRITES, values: Values = []): number =>
      run(WRITES[name], (statement) => statement.run(values).changes),
    /** In a transaction that writes items, so that an earlier release refuses the whole file, not some requests. */
    raiseFormat(): void {
      try {
        if (formatOf(db) < FORMAT_VERSION) db.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
      } catch (error) {
        throw unavailable('SQLite', error);
      }
    },
    beginSnapshot: () => run('BEGIN', (statement) => statement.run([])),
    rollBack: () => attempt(() => db.exec('ROLLBACK')),
    checkpointIfDue: () =>
      attempt(() => {
        if (path !== IN_MEMORY && walBytes(path) > MAX_WAL_BYTES) checkpointUnderLock(db, path);
      }),
    /** Before closing, so that the file is complete without its side files. It waits for nobody. */
    lastCheckpoint: () =>
      attempt(() => {
        if (path === IN_MEMORY) return;
        db.exec('PRAGMA busy_timeout = 0');
        checkpointUnderLock(db, path);
        emptyWalAlone(db);
      }),
    close(): void {
      if (closed) return;
      closed = true;
      prepared.clear();
      db.close();
    },
  };
}
