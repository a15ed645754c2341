// Reading what is left of a damaged file. The table and its index of keys lie on different pages, so one can name what
// the other has lost.
import type { Connection } from './sqlite-connection.ts';
import { parseRows } from './sqlite-statements.ts';
import { type Item, type Key, type OnDamage, StoreDamaged } from './store.ts';

const CHUNK = 256;
/** When nothing says where the table ends, as in a file that was cut short, it is sought this far past the last find. */
const SEARCH_AHEAD = 32 * CHUNK;

const idOf = ({ pk, sk }: Key) => JSON.stringify([pk, sk]);

function unlessDamaged<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof StoreDamaged) return null;
    throw error;
  }
}

/** The keys after one, as far as the index can be read. */
function indexedKeys(db: Connection, after: Key) {
  const keys = new Map<string, Key>();
  let lastRow = 0;
  for (let last = after; ; ) {
    const entries = unlessDamaged(() => db.read('keys', [last.pk, last.sk, CHUNK]) as [string, string, number][]);
    if (!entries?.length) return { keys, lastRow, complete: entries !== null };
    for (const [pk, sk, row] of entries) {
      last = { pk, sk };
      // A damaged index may lead in a circle.
      if (keys.has(idOf(last))) return { keys, lastRow, complete: false };
      keys.set(idOf(last), last);
      lastRow = Math.max(lastRow, row);
    }
  }
}

/** Every readable item whose key comes after `after`. The others go to `onDamage`. */
export function* salvage(db: Connection, after: Key, at: number, onDamage: OnDamage): Generator<Item> {
  const index = indexedKeys(db, after);
  const lastInTable = unlessDamaged(() => (db.read('lastRow', [])[0] ?? 0) as number);
  let someUnreadable = lastInTable === null;

  function rowsBetween(from: number, to: number): Item[] {
    const items = unlessDamaged(() => parseRows(db.read('rows', [after.pk, after.sk, from, to])));
    if (items) return items;
    if (from === to) {
      someUnreadable = true;
      return [];
    }
    const middle = Math.floor((from + to) / 2);
    return [...rowsBetween(from, middle), ...rowsBetween(middle + 1, to)];
  }

  const searchAhead = lastInTable === null && !index.complete ? SEARCH_AHEAD : 0;
  let end = Math.max(index.lastRow, lastInTable ?? 0) + searchAhead;
  for (let from = 1; from <= end; from += CHUNK) {
    for (const item of rowsBetween(from, from + CHUNK - 1)) {
      end = Math.max(end, from + searchAhead);
      index.keys.delete(idOf(item));
      if ((item.expiresAt ?? Infinity) > at) yield item;
    }
  }
  for (const key of index.keys.values()) onDamage(key);
  if (someUnreadable && !index.complete) onDamage(null);
}
