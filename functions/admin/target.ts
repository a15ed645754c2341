import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { MINUTE } from '../../shared/base/time.ts';
import { databasePath, loadMasterKey, masterKeyPath, openConfiguredStore } from '../local/data-folder.ts';
import type { Beat } from '../local/heartbeat.ts';
import { HEARTBEAT_KEY } from '../local/heartbeat.ts';
import { createLogger } from '../platform/logger.ts';
import { createServices, type Services } from '../platform/services.ts';
import { type Environment, readSettings } from '../platform/settings.ts';
import type { Store } from '../platform/store/store.ts';
import { AdminError } from './admin-error.ts';

/** A running server notes that it is up several times in this. */
const STOPPED_AFTER = MINUTE;

function writeKeyFile(dataDir: string, key: Uint8Array): void {
  const path = masterKeyPath(dataDir);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.new`, `${Buffer.from(key).toString('hex')}\n`, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}

export type Target = ReturnType<typeof targetOf>;

/** The installation that an admin command works on: a stack on AWS, or a data folder. */
export function targetOf(env: Environment) {
  const settings = readSettings(env);
  const { table, dataDir } = settings;
  const secretId = env.COUP_MASTER_SECRET_ID?.trim();
  const secrets = () => import('../lambda/master-secret.ts');
  if (secretId && !table) throw new AdminError('COUP_MASTER_SECRET_ID is set, so set COUP_TABLE too.');
  if (table && !secretId && !env.COUP_DATA_DIR?.trim() && !existsSync(masterKeyPath(dataDir))) {
    throw new AdminError(
      'COUP_TABLE is set, so say where its master key is: COUP_MASTER_SECRET_ID for a stack, or COUP_DATA_DIR for a server of your own.',
    );
  }

  return {
    name: table ? `the table ${table}` : databasePath(dataDir),
    onAws: Boolean(secretId),

    /** Never creates anything: a mistyped folder must not give an empty backup. */
    async readKey(): Promise<Uint8Array> {
      if (secretId) return (await secrets()).readMasterSecret(secretId);
      const missing = [masterKeyPath(dataDir), ...(table ? [] : [databasePath(dataDir)])].find(
        (path) => !existsSync(path),
      );
      if (missing)
        throw new AdminError(`${missing} does not exist. Give the server's folder as --data-dir or COUP_DATA_DIR.`);
      return loadMasterKey(dataDir);
    },

    async writeKey(key: Uint8Array): Promise<void> {
      if (secretId) await (await secrets()).writeMasterSecret(secretId, key);
      else writeKeyFile(dataDir, key);
    },

    /** The last moment at which players could move: now, unless this is a local server that has stopped. */
    async lastUp(store: Store, now: number): Promise<number> {
      const beat = secretId ? null : await store.get<Beat>(HEARTBEAT_KEY);
      return beat && now - beat.data.at > STOPPED_AFTER ? beat.data.at : now;
    },

    async use<Result>(masterKey: Uint8Array, task: (services: Services) => Promise<Result>): Promise<Result> {
      const store = await openConfiguredStore(settings);
      const log = createLogger({ level: 'warn', write: (line) => console.error(line) });
      try {
        return await task(createServices({ store, settings, masterKey, log }));
      } finally {
        await store.close();
      }
    },
  };
}
