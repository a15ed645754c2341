import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MASTER_KEY_BYTES } from '../platform/master-key.ts';
import { BadSetting, type Settings } from '../platform/settings.ts';
import type { Store } from '../platform/store/store.ts';

export const masterKeyPath = (dataDir: string) => join(dataDir, 'master.key');
export const databasePath = (dataDir: string) => join(dataDir, 'coup.db');

function makeFolder(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code;
    throw new BadSetting(
      `The setting COUP_DATA_DIR (${dataDir}) is not usable (${cause}): use a folder that you can write to.`,
    );
  }
}

/** The folder's master key, generated on first use. The file holds it in hexadecimal. */
export function loadMasterKey(dataDir: string): Uint8Array {
  const path = masterKeyPath(dataDir);
  makeFolder(dataDir);
  if (!existsSync(path)) {
    // Linking a finished file into place means that a crash or a rival never leaves half a key.
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, `${randomBytes(MASTER_KEY_BYTES).toString('hex')}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  const key = Buffer.from(readFileSync(path, 'utf8').trim(), 'hex');
  if (key.length < MASTER_KEY_BYTES) {
    throw new BadSetting(`${path} is damaged. Restore it from a backup, or delete it, which signs everybody out.`);
  }
  return key;
}

/** DynamoDB when COUP_TABLE is set, else the embedded store. Only the one in use is loaded. */
export async function openConfiguredStore({ table, dataDir }: Settings, now?: () => number): Promise<Store> {
  if (table) return (await import('../platform/store/dynamo.ts')).openDynamoStore({ table, now });
  makeFolder(dataDir);
  return (await import('../platform/store/sqlite.ts')).openSqliteStore({ path: databasePath(dataDir), now });
}
