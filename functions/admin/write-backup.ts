import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { FORMAT_VERSION, type Store } from '../platform/store/store.ts';
import { BACKUP_TYPE, BACKUP_VERSION, type Header, type Trailer } from './backup-format.ts';
import { Losses } from './losses.ts';
import { sealKey } from './sealed-key.ts';

export interface BackupOptions {
  readonly store: Store;
  readonly masterKey: Uint8Array;
  readonly passphrase: string;
  /** The last moment at which players could move. A restore extends open deadlines by the time since. */
  readonly at: number;
}

const CHUNK_LENGTH = 65_536;

export interface WrittenBackup {
  readonly file: string;
  readonly items: number;
  readonly losses: Losses;
}

/**
 * The file appears only once it is complete, and only its owner may read it. What is saved of a damaged store goes to
 * `PATH.damaged`, so that it never replaces a good backup or passes for one.
 */
export async function writeBackup(
  path: string,
  { store, masterKey, passphrase, at }: BackupOptions,
): Promise<WrittenBackup> {
  const header: Header = {
    type: BACKUP_TYPE,
    version: BACKUP_VERSION,
    itemFormat: FORMAT_VERSION,
    createdAt: new Date(at).toISOString(),
    masterKey: await sealKey(masterKey, passphrase),
  };
  const losses = new Losses();
  let items = 0;

  async function* chunks() {
    const hash = createHash('sha256');
    let chunk = `${JSON.stringify(header)}\n`;
    for await (const item of store.scan(losses.note)) {
      items++;
      chunk += `${JSON.stringify(item)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      hash.update(chunk);
      yield chunk;
      chunk = '';
    }
    const trailer: Trailer = { items, sha256: hash.update(chunk).digest('hex'), lost: losses.count || undefined };
    yield `${chunk}${JSON.stringify(trailer)}\n`;
  }

  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(chunks, createGzip(), createWriteStream(partial, { flags: 'wx', mode: 0o600 }));
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    const file = losses.count > 0 ? `${path}.damaged` : path;
    await rename(partial, file);
    return { file, items, losses };
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}
