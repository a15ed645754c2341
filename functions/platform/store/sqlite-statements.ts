import type { Item } from './store.ts';
import { itemOf, requireKnownFormat } from './store.ts';

export const SCHEMA = `
  CREATE TABLE IF NOT EXISTS items (
    pk TEXT NOT NULL, sk TEXT NOT NULL, kind TEXT NOT NULL, rev INTEGER NOT NULL,
    due INTEGER, attempts INTEGER, expires_at INTEGER, format INTEGER NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (pk, sk)
  );
  CREATE INDEX IF NOT EXISTS items_due ON items (kind, due) WHERE due IS NOT NULL;
  CREATE INDEX IF NOT EXISTS items_expiry ON items (expires_at) WHERE expires_at IS NOT NULL;`;

type Nullable = number | null;
type Row<Data> = [[string, string, string, number, Nullable, Nullable, Nullable, number], Data];

/**
 * Every read returns one JSON text, because crossing into the native driver costs more than parsing does. It crosses
 * as bytes: the driver aborts the process on text that damage has made invalid UTF-8.
 */
const asBytes = (text: string) => `CAST(${text} AS BLOB)`;
/** Only damage makes `data` null. That must fail to parse, not drop out of a list. */
const ROW = `'[' || json_array(pk, sk, kind, rev, due, attempts, expires_at, format) || ',' || coalesce(data, '?') || ']'`;
const list = (select: string) => `SELECT ${asBytes('group_concat(entry)')} FROM (${select})`;

export function parseRows<Data>(rows: unknown[]): Item<Data>[] {
  return (rows as Row<Data>[]).map(([[pk, sk, kind, rev, due, attempts, expiresAt, format], data]) => {
    requireKnownFormat(format);
    return itemOf({ pk, sk, kind, rev, data }, { due, attempts, expiresAt });
  });
}

/** `?1` is the present moment wherever expiry matters. */
const LIVE = '(expires_at IS NULL OR expires_at > ?1)';
const KEY = 'pk = ?2 AND sk = ?3';
const FIELDS = 'kind = ?4, rev = ?5, due = ?6, attempts = ?7, expires_at = ?8, format = ?9, data = ?10';
const UPSERT = `INSERT INTO items SELECT ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 WHERE ?1 IS NOT NULL
  ON CONFLICT DO UPDATE SET ${FIELDS}`;
/** A blob sorts after every text, so it stands for "no upper bound". */
const range = (order: string) =>
  list(`SELECT ${ROW} AS entry FROM items WHERE pk = ?2 AND sk >= ?3 AND sk <= coalesce(?4, x'') AND ${LIVE}
    ORDER BY sk ${order} LIMIT ?5`);

export const READS = {
  get: `SELECT ${asBytes(ROW)} FROM items WHERE ${KEY} AND ${LIVE}`,
  ascending: range('ASC'),
  descending: range('DESC'),
  due: list(`SELECT json_object('pk', pk, 'sk', sk, 'kind', kind, 'due', due) AS entry FROM items
    WHERE kind = ?2 AND due BETWEEN ?3 AND ?4 AND ${LIVE} ORDER BY due LIMIT ?5`),
  page: list(`SELECT ${ROW} AS entry FROM items WHERE (pk, sk) > (?2, ?3) AND ${LIVE} ORDER BY pk, sk LIMIT ?4`),
  count: 'SELECT rev FROM items WHERE pk = ?1 AND sk = ?2',
  // For a damaged file: the first reads only the index, and the next two only the table.
  keys: list('SELECT json_array(pk, sk, rowid) AS entry FROM items WHERE (pk, sk) > (?1, ?2) ORDER BY pk, sk LIMIT ?3'),
  rows: list(`SELECT ${ROW} AS entry FROM items NOT INDEXED WHERE (pk, sk) > (?1, ?2) AND rowid BETWEEN ?3 AND ?4`),
  lastRow: 'SELECT rowid FROM items NOT INDEXED ORDER BY rowid DESC LIMIT 1',
  isSound: "SELECT integrity_check = 'ok' FROM pragma_integrity_check(1)",
};

export const WRITES = {
  begin: 'BEGIN IMMEDIATE',
  commit: 'COMMIT',
  put: UPSERT,
  putIfAbsent: `${UPSERT} WHERE NOT ${LIVE}`,
  putIfBelow: `${UPSERT} WHERE rev < ?11 OR NOT ${LIVE}`,
  putIfRev: `UPDATE items SET ${FIELDS} WHERE ${KEY} AND rev = ?11 AND ${LIVE}`,
  delete: 'DELETE FROM items WHERE pk = ?1 AND sk = ?2',
  deleteIfRev: `DELETE FROM items WHERE ${KEY} AND rev = ?4 AND ${LIVE}`,
  reschedule: `UPDATE items SET due = ?6, attempts = ?7 WHERE ${KEY} AND rev = ?4 AND due IS ?5 AND ${LIVE}`,
  increment: `INSERT INTO items VALUES (?1, ?2, 'counter', ?3, NULL, NULL, ?4, ?5, 'null')
    ON CONFLICT DO UPDATE SET rev = rev + ?3, expires_at = coalesce(?4, expires_at)`,
  purge: 'DELETE FROM items WHERE rowid IN (SELECT rowid FROM items WHERE expires_at <= ?1 LIMIT ?2)',
};
