import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { FORMAT_VERSION, type Store } from '../platform/store/store.ts';
import { BACKUP_TYPE, BACKUP_VERSION, type Header, type Trailer } from './backup-format.ts';
import { sealKey } from './sealed-key.ts';

export interface BackupOptions {
  readonly store: Store;
  readonly masterKey: Uint8Array;
  readonly passphrase: string;
  /** The last moment at which players could move. A restore extends open deadlines by the time since. */
  readonly at: number;
}

const CHUNK_LENGTH = 65_536;

/** Returns how many items it wrote. The file appears only once it is complete, and only its owner may read it. */
export async function writeBackup(path: string, { store, masterKey, passphrase, at }: BackupOptions): Promise<number> {
  const header: Header = {
    type: BACKUP_TYPE,
    version: BACKUP_VERSION,
    itemFormat: FORMAT_VERSION,
    createdAt: new Date(at).toISOString(),
    masterKey: sealKey(masterKey, passphrase),
  };
  let items = 0;

  async function* chunks() {
    const hash = createHash('sha256');
    let chunk = `${JSON.stringify(header)}\n`;
    for await (const item of store.scan()) {
      items++;
      chunk += `${JSON.stringify(item)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      hash.update(chunk);
      yield chunk;
      chunk = '';
    }
    const trailer: Trailer = { items, sha256: hash.update(chunk).digest('hex') };
    yield `${chunk}${JSON.stringify(trailer)}\n`;
  }

  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(chunks, createGzip(), createWriteStream(partial, { flags: 'wx', mode: 0o600 }));
    const file = await open(partial, 'r+');
    await file.sync().finally(() => file.close());
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
  return items;
}
