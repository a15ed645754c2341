// The master key of a data folder. The file holds it in hexadecimal.
import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { MASTER_KEY_BYTES } from '../platform/master-key.ts';
import { inFolder, makeFolder, masterKeyPath, UnusableData } from './data-folder.ts';
import { decodeText } from './saved-text.ts';

function readIfThere(dataDir: string): Buffer | null {
  return inFolder(masterKeyPath(dataDir), () => {
    try {
      return readFileSync(masterKeyPath(dataDir));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  });
}

function parse(bytes: Buffer): Uint8Array | null {
  const hex = decodeText(bytes).replace(/\s/g, '');
  return /^([\da-f]{2})+$/i.test(hex) && hex.length >= 2 * MASTER_KEY_BYTES ? Buffer.from(hex, 'hex') : null;
}

/** Null when there is no file. */
export function readKeyFile(dataDir: string): Uint8Array | null {
  const bytes = readIfThere(dataDir);
  const key = bytes && parse(bytes);
  if (key || !bytes) return key;
  throw new UnusableData(
    `${masterKeyPath(dataDir)} is damaged: it should hold ${2 * MASTER_KEY_BYTES} or more hexadecimal digits and nothing else. ` +
      'Put back a copy of it, or restore a backup into a new folder. If the key is lost, delete the file and run "coup admin accept-key".',
  );
}

/** A finished file to move into place, so that a crash never leaves half a key. */
function draftOf(dataDir: string, key: Uint8Array): string {
  const draft = `${masterKeyPath(dataDir)}.${process.pid}`;
  makeFolder(dataDir);
  writeFileSync(draft, `${Buffer.from(key).toString('hex')}\n`, { mode: 0o600, flush: true });
  return draft;
}

/** Generates a key, unless a rival process has just done so, and returns the one that is in the file. */
export function createKeyFile(dataDir: string): Uint8Array {
  const path = masterKeyPath(dataDir);
  const key = randomBytes(MASTER_KEY_BYTES);
  inFolder(dataDir, () => {
    const draft = draftOf(dataDir, key);
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  });
  return readKeyFile(dataDir) ?? key;
}

/** A different key that was there is kept beside it: it may be the only copy. */
export function replaceKeyFile(dataDir: string, key: Uint8Array): void {
  const path = masterKeyPath(dataDir);
  const old = readIfThere(dataDir);
  inFolder(dataDir, () => {
    if (old && !Buffer.from(key).equals(parse(old) ?? old)) {
      writeFileSync(`${path}.replaced-${Date.now()}`, old, { mode: 0o600, flush: true });
    }
    renameSync(draftOf(dataDir, key), path);
  });
}
