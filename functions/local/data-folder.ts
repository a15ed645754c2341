import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BadSetting, type Settings } from '../platform/settings.ts';
import type { SqliteOptions } from '../platform/store/sqlite.ts';
import type { Store } from '../platform/store/store.ts';

export const masterKeyPath = (dataDir: string) => join(dataDir, 'master.key');
export const databasePath = (dataDir: string) => join(dataDir, 'coup.db');

/** Going on would hide a loss, or add to it. The message gives the cause and the way out. */
export class UnusableData extends Error {
  override readonly name = 'UnusableData';
}

const NO_RIGHT = 'this user may not read or write it. Run as its owner, or change the owner with chown';
const FILE_FAULTS: Record<string, string> = {
  EACCES: NO_RIGHT,
  EPERM: NO_RIGHT,
  EROFS: 'its disk is read-only',
  ENOSPC: 'its disk is full',
  EISDIR: 'it is a folder, where a file should be',
  ENOTDIR: 'part of its path is a file, where a folder should be',
  EEXIST: 'it is a file, where a folder should be',
};

/** Puts the file system's refusals into words. */
export function inFolder<Result>(path: string, task: () => Result, setting = 'COUP_DATA_DIR'): Result {
  try {
    return task();
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const why = FILE_FAULTS[code] ?? 'the system refused';
    throw new BadSetting(`Cannot use ${path} (${code}): ${why}. The setting ${setting} chooses the folder.`);
  }
}

export function makeFolder(folder: string, setting?: string): void {
  const make = () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.R_OK | constants.W_OK | constants.X_OK);
  };
  inFolder(folder, make, setting);
}

/** Null when there is no file. It is not opened, since closing it would drop this process's locks on it. */
export function databaseBytes(dataDir: string): number | null {
  const path = databasePath(dataDir);
  return inFolder(path, () => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found) accessSync(path, constants.R_OK | constants.W_OK);
    return found?.size ?? null;
  });
}

export type StoreOptions = Omit<SqliteOptions, 'path'>;

/** DynamoDB when COUP_TABLE is set, else the embedded store. Only the one in use is loaded. */
export async function openConfiguredStore({ table, dataDir }: Settings, options: StoreOptions = {}): Promise<Store> {
  if (table) return (await import('../platform/store/dynamo.ts')).openDynamoStore({ table, now: options.now });
  makeFolder(dataDir);
  return (await import('../platform/store/sqlite.ts')).openSqliteStore({ path: databasePath(dataDir), ...options });
}
