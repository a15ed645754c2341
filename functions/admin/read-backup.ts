import { createHash } from 'node:crypto';
import { FORMAT_VERSION, type Item } from '../platform/store/store.ts';
import { AdminError } from './admin-error.ts';
import { BACKUP_TYPE, BACKUP_VERSION, Header, ItemLine, Trailer } from './backup-format.ts';
import { linesOf } from './backup-lines.ts';

export interface Backup extends Header, Trailer {
  /** Reads the file again. */
  read(): AsyncIterable<Item>;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function parseHeader(path: string, line: string): Header {
  const value = parseJson(line) as Partial<Header> | null | undefined;
  if (value?.type !== BACKUP_TYPE) throw new AdminError(`${path} is not a Coup backup, or its first line is damaged.`);
  const isAfter = (version: unknown, known: number) => typeof version === 'number' && version > known;
  if (isAfter(value.version, BACKUP_VERSION) || isAfter(value.itemFormat, FORMAT_VERSION)) {
    throw new AdminError(`${path} was made by a later release. Upgrade to restore it.`);
  }
  const header = Header.safeParse(value);
  if (!header.success) throw new AdminError(`${path} is damaged: its first line is not a complete header.`);
  return header.data;
}

async function* parse(path: string): AsyncGenerator<Item, Header & Trailer> {
  const damaged = (why: string) => new AdminError(`${path} is damaged: ${why}.`);
  const hash = createHash('sha256');
  let header: Header | undefined;
  let trailer: Trailer | undefined;
  let items = 0;
  let number = 0;
  let unreadable: number | undefined;

  for await (const line of linesOf(path)) {
    number++;
    if (line === '') continue;
    if (unreadable) throw damaged(`line ${unreadable} is not an item`);
    if (trailer) throw damaged(`line ${number} comes after the end of the backup`);
    if (header) {
      const value = parseJson(line);
      const item = ItemLine.safeParse(value).data;
      if (!item) {
        trailer = Trailer.safeParse(value).data;
        // If no line follows, the file was cut here.
        if (!trailer) unreadable = number;
        continue;
      }
      items++;
      yield item;
    } else {
      header = parseHeader(path, line);
    }
    hash.update(`${line}\n`);
  }

  if (!header) throw new AdminError(`${path} is empty.`);
  if (!trailer)
    throw new AdminError(`${path} is cut short after ${items} items: copy it again, or use another backup.`);
  if (trailer.items !== items) throw damaged(`it should hold ${trailer.items} items, and holds ${items}`);
  if (trailer.sha256 !== hash.digest('hex')) throw damaged('its content does not match its checksum');
  return { ...header, ...trailer };
}

/** Checks the whole file before it hands out any of it. */
export async function readBackup(path: string): Promise<Backup> {
  const items = parse(path);
  let step = await items.next();
  while (!step.done) step = await items.next();
  return { ...step.value, read: () => parse(path) };
}
