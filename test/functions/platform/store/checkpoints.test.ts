import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { openSqliteStore } from '../../../../functions/platform/store/sqlite.ts';
import { MAX_WAL_BYTES, walBytes } from '../../../../functions/platform/store/sqlite-checkpoints.ts';
import { scratchFolder } from '../../../support/scratch.ts';

const note = (sk, bytes) => ({ pk: 'p', sk, kind: 'note', rev: 1, data: 'x'.repeat(bytes) });

function open(path = join(scratchFolder(), 'coup.db')) {
  const store = openSqliteStore({ path });
  onTestFinished(() => store.close());
  return { path, store };
}

it('runs no checkpoint while another connection is writing', async () => {
  const { path, store } = open();
  await store.put(note('a', 500_000));
  const rival = new Database(path);
  rival.exec('BEGIN IMMEDIATE');
  const before = statSync(path).size;
  await store.close();
  expect([before < 500_000, statSync(path).size]).toEqual([true, before]);
  rival.exec('ROLLBACK');
  expect(await open(path).store.get(note('a', 0))).toEqual(note('a', 500_000));
});

it('keeps the write-ahead log small while two connections take turns', async () => {
  const { path, store } = open();
  const stores = [store, open(path).store];
  for (let index = 0; index < 24; index++) {
    await stores[index % 2].put(note(`${index}`, 500_000));
    expect(walBytes(path)).toBeLessThan(MAX_WAL_BYTES + 600_000);
  }
  expect(await store.query('p')).toHaveLength(24);
});

it.each([
  ['alone', false],
  ['beside an idle connection', true],
])('leaves a file that is complete by itself when it closes %s', async (_, shared) => {
  const { path, store } = open();
  if (shared) open(path);
  await store.put(note('a', 10));
  await store.close();
  expect(walBytes(path) > 0).toBe(shared);
  copyFileSync(path, `${path}.copy`);
  expect(await open(`${path}.copy`).store.query('p')).toEqual([note('a', 10)]);
});
