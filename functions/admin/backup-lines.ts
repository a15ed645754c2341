import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { decoderFor } from '../local/saved-text.ts';
import { AdminError } from './admin-error.ts';
import { MAX_LINE_LENGTH } from './backup-format.ts';

const GZIP_MAGIC = 0x1f8b;

const FAULTS: Record<string, string> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder, not a backup',
  EACCES: 'may not be read by this user',
  Z_BUF_ERROR: 'is cut short: copy it again, or use another backup',
  Z_DATA_ERROR: 'is damaged: it cannot be unpacked',
};

/** Browsers and archive tools unpack files unasked, so a backup is read packed or not, whatever its name. */
async function openUnpacked(path: string): Promise<Readable> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0);
    const bytes = file.createReadStream({ start: 0 });
    // The pipeline's errors surface where its last stream is read.
    return buffer.readUInt16BE() === GZIP_MAGIC ? pipeline(bytes, createGunzip(), () => {}) : bytes;
  } catch (error) {
    await file.close();
    throw error;
  }
}

/** The lines of a file, trimmed, in bounded memory. */
export async function* linesOf(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let rest = '';
  try {
    for await (const chunk of await openUnpacked(path)) {
      decoder ??= decoderFor(chunk);
      const lines = decoder.decode(chunk, { stream: true }).split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      if (rest.length > MAX_LINE_LENGTH) throw new AdminError(`${path} is not a Coup backup: a line is too long.`);
      for (const line of lines) yield line.trim();
    }
  } catch (error) {
    if (error instanceof AdminError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new AdminError(`${path} ${FAULTS[code] ?? `cannot be read: ${message}`}.`);
  }
  yield rest.trim();
}
