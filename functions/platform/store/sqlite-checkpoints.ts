// Up to SQLite 3.51.2, a checkpoint that races another connection's write can lose commits (the "WAL-reset bug"), and
// libsql bundles 3.45.1. SQLite's own checkpoints do not hold the write lock, and even the blocking modes go on without
// it when it is taken. So those are switched off, and ours run only while nobody can write.
import { statSync } from 'node:fs';
import Database from 'libsql';

/** SQLite's own threshold of 1,000 pages. */
export const MAX_WAL_BYTES = 4_120_032;

/** With the limit, the file shrinks when it is reused, so its size tells when the next checkpoint is due. */
export const CHECKPOINT_PRAGMAS = `PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${MAX_WAL_BYTES}`;

/** On macOS, only `fullfsync` makes a sync reach the drive. */
export const SYNC_PRAGMAS = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

export const walBytes = (path: string) => statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0;

/** Copies the write-ahead log into the file. A connection cannot do that while it holds the lock, so a second does. */
export function checkpointUnderLock(db: Database.Database, path: string): void {
  db.exec('BEGIN IMMEDIATE');
  try {
    const copier = new Database(path);
    try {
      copier.exec(`${SYNC_PRAGMAS}; PRAGMA wal_checkpoint(PASSIVE)`);
    } finally {
      copier.close();
    }
  } finally {
    db.exec('ROLLBACK');
  }
}

/** Leaves the write-ahead log empty. It throws, having done nothing, if any other connection has the file open. */
export function emptyWalAlone(db: Database.Database): void {
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
  } finally {
    // The lock goes at the next read. Closing would not free it until the statements are collected.
    db.exec('PRAGMA locking_mode = NORMAL; PRAGMA user_version');
  }
}
