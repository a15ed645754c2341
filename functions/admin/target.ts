import { existsSync, realpathSync } from 'node:fs';
import { MINUTE } from '../../shared/base/time.ts';
import { databaseBytes, databasePath, masterKeyPath, openConfiguredStore } from '../local/data-folder.ts';
import { type Beat, HEARTBEAT_KEY, seemsRunning } from '../local/heartbeat.ts';
import { createKeyFile, readKeyFile, replaceKeyFile } from '../local/key-file.ts';
import { lostKey, requireDatabaseFile, vetStore } from '../local/vet-data.ts';
import { createLogger } from '../platform/logger.ts';
import { createServices, type Services } from '../platform/services.ts';
import { type Environment, readSettings } from '../platform/settings.ts';
import { type Store, StoreDamaged } from '../platform/store/store.ts';
import { AdminError } from './admin-error.ts';

/** A running server notes that it is up several times in this. */
const STOPPED_AFTER = MINUTE;

/** For what is only looked up beside the real work, which must go on in a damaged store. */
function despiteDamage(error: unknown): null {
  if (error instanceof StoreDamaged) return null;
  throw error;
}

function nothingToRead(dataDir: string): AdminError {
  return new AdminError(
    `${databasePath(dataDir)} is damaged at its start, so nothing in it can be read. Restore a backup into a new folder.`,
    'state',
  );
}

type Task<Result> = (services: Services, masterKey: Uint8Array) => Promise<Result>;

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

  /** Null when the data is there without its key. It creates nothing, since the folder may be mistyped. */
  async function findKey(): Promise<Uint8Array | null> {
    if (secretId) return (await secrets()).readMasterSecret(secretId);
    const key = readKeyFile(dataDir);
    if (key) requireDatabaseFile(settings);
    else if (table ? !existsSync(dataDir) : !databaseBytes(dataDir)) {
      throw new AdminError(
        `${masterKeyPath(dataDir)} does not exist. Give the server's folder as --data-dir or COUP_DATA_DIR.`,
      );
    }
    return key;
  }

  async function withStore<Result>(task: (store: Store) => Promise<Result>, salvaging = false): Promise<Result> {
    // Only a server deletes what has expired, since only it knows whether to believe the clock.
    const store = await openConfiguredStore(settings, { salvaging, purgeUpTo: () => 0 }).catch((error: unknown) => {
      throw salvaging && error instanceof StoreDamaged ? nothingToRead(dataDir) : error;
    });
    try {
      return await task(store);
    } finally {
      await store.close();
    }
  }

  function open<Result>(masterKey: Uint8Array, task: Task<Result>, salvaging = false): Promise<Result> {
    const log = createLogger({ level: 'warn', write: (line) => console.error(line) });
    return withStore((store) => task(createServices({ store, settings, masterKey, log }), masterKey), salvaging);
  }

  /** A server would go on with the key that it started with, and give out tokens that die at its next start. */
  async function requireNoServer(store: Store): Promise<void> {
    const beat = secretId ? null : await store.get<Beat>(HEARTBEAT_KEY);
    if (!beat || !seemsRunning(beat.data, Date.now())) return;
    throw new AdminError(
      'A server is running on this data, or was until seconds ago. Stop it, and run this again.',
      'state',
    );
  }

  return {
    name: table ? `the table ${table}` : databasePath(dataDir),
    onAws: Boolean(secretId),

    requireNoServer,

    /** The key that is there, or else a new one. */
    async keyOrNew(): Promise<Uint8Array> {
      const key = await findKey();
      await withStore(requireNoServer);
      return key ?? createKeyFile(dataDir);
    },

    /** Whether writing there would destroy the data or its key. */
    isOwnFile(path: string): boolean {
      const own = [masterKeyPath(dataDir), ...['', '-wal', '-shm'].map((ending) => databasePath(dataDir) + ending)];
      return own.some((file) => existsSync(file) && realpathSync(file) === realpathSync(path));
    },

    async writeKey(key: Uint8Array): Promise<void> {
      if (secretId) await (await secrets()).writeMasterSecret(secretId, key);
      else replaceKeyFile(dataDir, key);
    },

    /** The last moment at which players could move: now, unless this is a local server that has stopped. */
    async lastUp(store: Store, now: number): Promise<number> {
      const beat = secretId ? null : await store.get<Beat>(HEARTBEAT_KEY).catch(despiteDamage);
      return beat && now - beat.data.at > STOPPED_AFTER ? beat.data.at : now;
    },

    /** For the commands that mend what `use` refuses. */
    useUnvetted: <Result>(masterKey: Uint8Array, task: Task<Result>) => open(masterKey, task),

    /** Refuses a store that a server would. `salvaging` is for a task that only reads, and can bear damage. */
    async use<Result>(task: Task<Result>, { salvaging = false } = {}): Promise<Result> {
      const masterKey = await findKey();
      if (!masterKey) throw lostKey(dataDir);
      const vetted: Task<Result> = async (services) => {
        const vetting = vetStore(services, secretId ? `The secret ${secretId}` : masterKeyPath(dataDir));
        await (salvaging ? vetting.catch(despiteDamage) : vetting);
        return task(services, masterKey);
      };
      return open(masterKey, vetted, salvaging);
    },
  };
}
