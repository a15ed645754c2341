import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { AdminError } from '../../../functions/admin/admin-error.ts';
import { readBackup } from '../../../functions/admin/read-backup.ts';
import { unsealKey } from '../../../functions/admin/sealed-key.ts';
import { writeBackup } from '../../../functions/admin/write-backup.ts';
import { openSqliteStore } from '../../../functions/platform/store/sqlite.ts';

const folder = mkdtempSync(join(tmpdir(), 'coup-backup-'));
const path = join(folder, 'backup.gz');
const masterKey = Buffer.from('a master key of thirty-two bytes');
const ITEMS = [
  { pk: 'a', sk: '1', kind: 'not-invented-yet', rev: 1, data: { name: 'João\u2028\n' }, due: 5, attempts: 2 },
  { pk: 'a', sk: '2', kind: 'counter', rev: 7, data: null, expiresAt: 9e12 },
  { pk: 'b', sk: '1', kind: 'note', rev: 1, data: 'coins: 2' },
];
let packed;
let text;

async function itemsIn(content) {
  writeFileSync(join(folder, 'copy'), content);
  const items = [];
  for await (const item of (await readBackup(join(folder, 'copy'))).read()) items.push(item);
  return items;
}

beforeAll(async () => {
  const store = openSqliteStore({ path: ':memory:' });
  await Promise.all(ITEMS.map((item) => store.put(item)));
  await writeBackup(path, { store, masterKey, passphrase: 'três capitães', at: 0 });
  packed = readFileSync(path);
  text = gunzipSync(packed).toString();
});
afterAll(() => rmSync(folder, { recursive: true }));

it('writes one private file, with the key under the passphrase', async () => {
  expect([readdirSync(folder), statSync(path).mode & 0o777]).toEqual([['backup.gz'], 0o600]);
  for (const encoding of ['utf8', 'hex', 'base64url']) expect(text).not.toContain(masterKey.toString(encoding));
  const backup = await readBackup(path);
  expect(unsealKey(backup.masterKey, 'três capitães\r\n'.normalize('NFD'))).toEqual(masterKey);
  expect(() => unsealKey(backup.masterKey, 'tres capitaes')).toThrow(/not the passphrase/);
});

it.each([
  ['as written', () => packed],
  ['unpacked', () => text],
  ['saved on Windows', () => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
  ['piped through PowerShell', () => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['without its last line break', () => text.trimEnd()],
])('reads a backup %s', async (_, content) => {
  expect(await itemsIn(content())).toEqual(ITEMS);
});

it.each([
  ['an empty file', () => '', /is empty/],
  ['another kind of file', () => '{"seats":[]}', /not a Coup backup/],
  ['half the archive', () => packed.subarray(0, packed.length / 2), /cut short/],
  ['a cut inside a line', () => text.slice(0, text.indexOf('coins')), /cut short after 2 items/],
  ['a missing line', () => text.replace(/.*"counter".*\n/, ''), /should hold 3 items, and holds 2/],
  ['an edited value', () => text.replace('coins: 2', 'coins: 9'), /checksum/],
  ['a broken line', () => text.replace('"rev":7', '"rev":"7"'), /line 3 is not an item/],
  ['two backups in one file', () => text + text, /line 6 comes after the end/],
  ['a later version', () => text.replace('"version":1', '"version":2'), /later release/],
  ['a later item format', () => text.replace(/"itemFormat":\d+/, '"itemFormat":99'), /later release/],
  ['a key that needs endless memory', () => text.replace(/"cost":\d+/, '"cost":1073741824'), /header/],
  ['an endless line', () => gzipSync(Buffer.alloc(9e6, 'x'), { level: 1 }), /line is too long/],
])('refuses %s', async (_, content, message) => {
  await expect(itemsIn(content())).rejects.toThrow(message);
});

it('says when there is no file', async () => {
  await expect(readBackup(join(folder, 'nothing'))).rejects.toThrow(/does not exist/);
  await expect(readBackup(folder)).rejects.toThrow(/is a folder/);
});

it('never misreads a file with a changed byte or a lost end', async () => {
  const damage = fc.tuple(fc.boolean(), fc.nat(), fc.integer({ min: 0, max: 255 }));
  const property = fc.asyncProperty(damage, async ([isPacked, place, flip]) => {
    const bytes = Buffer.from(isPacked ? packed : text);
    const at = place % bytes.length;
    bytes[at] ^= flip;
    const outcome = await itemsIn(flip < 64 ? bytes.subarray(0, at) : bytes).catch((error) => error);
    if (!(outcome instanceof AdminError)) expect(outcome).toEqual(ITEMS);
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
});
