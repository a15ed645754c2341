// The checks before a store is served or worked on: that it is all there, and that the key is its own.
import { type Channel, targetOf } from '../features/notify/channels.ts';
import { isBeingRestored, isMarkedKey, markKey, probeWriting } from '../platform/server-marks.ts';
import { createServices, type Services } from '../platform/services.ts';
import type { Settings } from '../platform/settings.ts';
import { idIn } from '../platform/store/layout.ts';
import type { Item, Store } from '../platform/store/store.ts';
import { databaseBytes, databasePath, masterKeyPath, UnusableData } from './data-folder.ts';
import { createKeyFile, readKeyFile } from './key-file.ts';

/** What a service that nobody has used may hold. */
const HOUSEKEEPING = ['heartbeat', 'counter', 'fingerprint'];

export const WAY_OUT_OF_DAMAGE =
  '"coup admin check" names what is damaged, and "coup admin backup" saves the rest. Restore that, or an earlier backup, into a new folder.';

const ACCEPTING =
  'If that key is lost for good, "coup admin accept-key" goes on without it: everybody signs in again with their recovery code, and adds their notification channels again.';

/** What cannot be read counts too. */
async function holds(store: Store, counts: (item: Item) => boolean): Promise<boolean> {
  let damaged = false;
  const onDamage = () => {
    damaged = true;
  };
  for await (const item of store.scan(onDamage)) if (counts(item)) return true;
  return damaged;
}

export const holdsData = (store: Store) => holds(store, ({ kind }) => !HOUSEKEEPING.includes(kind));

function lostDatabase(dataDir: string, how: string): UnusableData {
  return new UnusableData(
    `${databasePath(dataDir)} ${how}, though its master key is there, so this server had data. ` +
      'Put the file back, with coup.db-wal if there was one, or run "coup admin restore FILE". ' +
      `To start afresh, with no players or games, move ${masterKeyPath(dataDir)} away.`,
  );
}

/** For a folder that has a key. It comes before opening the store, which would make a new file. */
export function requireDatabaseFile({ table, dataDir }: Settings): void {
  const bytes = table ? undefined : databaseBytes(dataDir);
  if (bytes === null || bytes === 0) throw lostDatabase(dataDir, bytes === null ? 'is missing' : 'is empty');
}

export function lostKey(dataDir: string): UnusableData {
  return new UnusableData(
    `${masterKeyPath(dataDir)} is missing, and no token or notification channel works without it. ` +
      `Put it back, or restore a backup into a new folder. ${ACCEPTING}`,
  );
}

export async function requireNoRestore(store: Store): Promise<void> {
  if (!(await isBeingRestored(store))) return;
  throw new UnusableData(
    'A restore into this store is under way or was interrupted, so it holds only part of the backup. ' +
      'Let it finish, or run the same "coup admin restore FILE" again: it carries on.',
  );
}

export function opensChannel(services: Services, playerId: string, channel: Channel): boolean {
  try {
    return Boolean(targetOf(services, playerId, channel));
  } catch {
    return false;
  }
}

/** Without a fingerprint, only what the key sealed can tell. A store with no channel passes. */
async function opensChannels(services: Services): Promise<boolean> {
  let seen = false;
  for await (const { kind, pk, data } of services.store.scan(() => {})) {
    for (const channel of kind === 'channels' ? (data as Channel[]) : []) {
      if (opensChannel(services, idIn(pk), channel)) return true;
      seen = true;
    }
  }
  return !seen;
}

/** Throws `UnusableData`, and writes nothing. `keyName` says where the key came from. */
export async function vetStore(services: Services, keyName: string): Promise<{ marked: boolean }> {
  const { store, keys, settings } = services;
  await requireNoRestore(store);
  const marked = await isMarkedKey(store, keys);
  if (marked) return { marked };
  if (!settings.table && !(await holds(store, () => true))) throw lostDatabase(settings.dataDir, 'holds nothing');
  const fits = marked === null ? await opensChannels(services) : !(await holdsData(store));
  if (fits) return { marked: false };
  throw new UnusableData(
    `${keyName} is not the master key of this data, so no token or notification channel would work. ` +
      `Put the right one back, or restore a backup into an empty store. ${ACCEPTING}`,
  );
}

/** Only a store that nobody has used gets a new key. */
async function firstKey(store: Store, dataDir: string): Promise<Uint8Array> {
  await requireNoRestore(store);
  const used = await holdsData(store);
  // A second server may have started on the folder in the same moment.
  const rivals = readKeyFile(dataDir);
  if (rivals) return rivals;
  if (used) throw lostKey(dataDir);
  // The store is written first, so that a key beside an empty store always means a loss.
  await probeWriting(store);
  return createKeyFile(dataDir);
}

/** The master key for serving a store, which is marked as that key's from then on. */
export async function vettedKey(store: Store, settings: Settings): Promise<Uint8Array> {
  const masterKey = readKeyFile(settings.dataDir) ?? (await firstKey(store, settings.dataDir));
  const services = createServices({ store, settings, masterKey });
  const { marked } = await vetStore(services, masterKeyPath(settings.dataDir));
  if (!marked) await markKey(store, services.keys);
  return masterKey;
}
