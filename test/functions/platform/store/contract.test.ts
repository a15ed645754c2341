import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { withPrefix } from '../../../../functions/platform/store/store.ts';
import { openTestStore, STORE_KINDS } from '../../../support/stores.ts';

// In the future, so that a real table's time-to-live deletes nothing under the tests.
const START = 4_000_000_000_000;

describe.each(STORE_KINDS)('the %s store', (kind) => {
  let store;
  let time;
  let pk;
  let partitions = 0;
  const item = (sk, fields = {}) => ({ pk, sk, kind: 'note', rev: 1, data: { sk }, ...fields });
  const putAll = (items) => Promise.all(items.map((each) => store.put(each)));
  const keysIn = async (range?) => (await store.query(pk, range)).map(({ sk }) => sk);
  const dueIn = (range) => expect.poll(async () => (await store.due(pk, range)).map(({ due }) => due));

  beforeAll(async () => {
    store = await openTestStore(kind, { now: () => time });
  });
  afterAll(() => store.close());
  beforeEach(() => {
    time = START;
    pk = `test#${partitions++}`;
  });

  it.each([
    ['null', null],
    ['false', false],
    ['an empty string', ''],
    ['awkward text', 'João "🂡" \u0000 \\ \r\n \ud800'],
    ['nested values', { list: [1.5, -0.1, 2 ** 53 - 1, [], {}], empty: null }],
    ['a value worth deflating', { text: 'duke é '.repeat(2000) }],
  ])('returns %s as it was written', async (_, data) => {
    const written = item('a', { data, due: START + 5, attempts: 0, expiresAt: START + 9 });
    expect(await store.put(written)).toBe(true);
    expect(await store.get(written)).toStrictEqual(written);
  });

  it('replaces the whole item', async () => {
    await store.put(item('a', { due: 1, attempts: 2, expiresAt: START + 1 }));
    await store.put(item('a', { rev: 0 }));
    expect(await store.get(item('a'))).toStrictEqual(item('a', { rev: 0 }));
  });

  it('keeps keys with quotes, accents and control characters apart', async () => {
    const keys = ['a', 'a\u0000b', 'a"\\', 'á'];
    await putAll(keys.map((sk) => item(sk)));
    expect(await keysIn()).toEqual(keys);
  });

  it('finds nothing under an unknown, empty or oversized key', async () => {
    for (const sk of ['a', '', 'x'.repeat(3000)]) expect(await store.get({ pk, sk })).toBeNull();
    expect(await store.query('x'.repeat(3000))).toEqual([]);
  });

  it.each([
    ['missing', 'absent', true],
    ['missing', { rev: 5 }, false],
    ['missing', { revBelow: 0 }, true],
    ['expired', 'absent', true],
    ['expired', { rev: 5 }, false],
    ['expired', { revBelow: 0 }, true],
    ['live', 'absent', false],
    ['live', { rev: 5 }, true],
    ['live', { rev: 4 }, false],
    ['live', { revBelow: 5 }, false],
    ['live', { revBelow: 6 }, true],
  ])('a put over a %s item of rev 5 on condition %j gives %s', async (state, condition, holds) => {
    if (state !== 'missing') await store.put(item('a', { rev: 5, expiresAt: START + 10 }));
    time += state === 'expired' ? 10 : 9;
    expect(await store.put(item('a', { rev: 9 }), condition)).toBe(holds);
    const before = state === 'live' ? 5 : undefined;
    expect((await store.get(item('a')))?.rev).toBe(holds ? 9 : before);
  });

  it('lets exactly one of many racing writers win', async () => {
    const won = await Promise.all(Array.from({ length: 20 }, (_, data) => store.put(item('a', { data }), 'absent')));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect((await store.get(item('a'))).data).toBe(won.indexOf(true));
  });

  it('deletes, on a condition or without', async () => {
    await putAll([item('a'), item('b'), item('expired', { expiresAt: START })]);
    expect(await store.delete(item('a'), { rev: 2 })).toBe(false);
    expect(await store.delete(item('expired'), { rev: 1 })).toBe(false);
    expect(await keysIn()).toEqual(['a', 'b']);
    expect(await store.delete(item('a'), { rev: 1 })).toBe(true);
    expect(await store.delete(item('a'), { rev: 1 })).toBe(false);
    expect([await store.delete(item('b')), await store.delete(item('b'))]).toEqual([true, true]);
    expect(await keysIn()).toEqual([]);
  });

  it('reschedules only an item that is unchanged, and touches nothing else', async () => {
    const job = item('a', { kind: pk, due: 10 });
    expect(await store.reschedule(job, { due: 20 })).toBe(false);
    await store.put(job);
    for (const stale of [{ rev: 2 }, { due: 11 }, { due: undefined }]) {
      expect(await store.reschedule({ ...job, ...stale }, { due: 20 })).toBe(false);
    }
    expect(await store.reschedule(job, { due: 20, attempts: 1 })).toBe(true);
    expect(await store.get(job)).toStrictEqual({ ...job, due: 20, attempts: 1 });
    await dueIn({ to: 99 }).toEqual([20]);
    expect(await store.reschedule({ ...job, due: 20 }, {})).toBe(true);
    expect(await store.get(job)).toStrictEqual(item('a', { kind: pk }));
    await dueIn({ to: 99 }).toEqual([]);
    expect(await store.reschedule({ ...job, due: undefined }, { due: 30 })).toBe(true);
    await dueIn({ to: 99 }).toEqual([30]);
  });

  it('counts atomically', async () => {
    const key = { pk, sk: 'count' };
    const sums = await Promise.all(Array.from({ length: 20 }, () => store.increment(key, 1, START + 5)));
    expect(new Set(sums).size).toBe(20);
    expect(await store.increment(key, -3)).toBe(17);
    expect(await store.get(key)).toStrictEqual({ ...key, kind: 'counter', rev: 17, data: null, expiresAt: START + 5 });
    time += 5;
    expect(await store.get(key)).toBeNull();
  });

  it('queries ranges in byte order', async () => {
    await putAll(['b#2', '🂡', 'a', '～', 'b#1', 'Z', 'c'].map((sk) => item(sk)));
    expect(await keysIn()).toEqual(['Z', 'a', 'b#1', 'b#2', 'c', '～', '🂡']);
    expect(await keysIn(withPrefix('b#'))).toEqual(['b#1', 'b#2']);
    expect(await keysIn({ from: 'c' })).toEqual(['c', '～', '🂡']);
    expect(await keysIn({ from: '', to: 'a' })).toEqual(['Z', 'a']);
    expect(await keysIn({ to: 'c', descending: true, limit: 2 })).toEqual(['c', 'b#2']);
    for (const range of [{ from: 'c', to: 'a' }, { to: '' }, { limit: 0 }]) expect(await keysIn(range)).toEqual([]);
  });

  it('fills a limit past expired items', async () => {
    await putAll([...'abcdefgh'].map((sk) => item(sk, sk < 'f' ? { expiresAt: START + 1 } : {})));
    time += 1;
    expect(await keysIn({ limit: 2 })).toEqual(['f', 'g']);
  });

  it('lists due work of one kind by time, across partitions', async () => {
    const times = [7, 3, 9, 1, 5, 8, 2, 6, 4];
    await putAll(times.map((due) => item('a', { pk: `${pk}/${due}`, kind: pk, due })));
    await putAll([item('idle', { kind: pk }), item('other', { due: 1 })]);
    await dueIn({ to: 5 }).toEqual([1, 2, 3, 4, 5]);
    await dueIn({ from: 3, to: Infinity, limit: 4 }).toEqual([3, 4, 5, 6]);
    await dueIn({ from: 6, to: 5 }).toEqual([]);
    expect(await store.due(pk, { to: 1 })).toEqual([{ pk: `${pk}/1`, sk: 'a', kind: pk, due: 1 }]);
  });

  it('stops listing expired work once it has been reread', async () => {
    await store.put(item('a', { kind: pk, due: 1, expiresAt: START + 1 }));
    time += 1;
    expect(await store.get(item('a'))).toBeNull();
    await dueIn({ to: 5 }).toEqual([]);
  });

  it('queries and scans past one megabyte, without what has expired', async () => {
    const big = [...'abcdefgh'].map((sk) => item(sk, { data: randomBytes(200_000).toString('base64') }));
    await putAll([...big, item('z', { expiresAt: START })]);
    expect(await store.query(pk)).toEqual(big);
    expect(await keysIn({ limit: 7 })).toHaveLength(7);
    const scanned = [];
    for await (const each of store.scan()) if (each.pk === pk) scanned.push(each.sk);
    expect(scanned.sort()).toEqual([...'abcdefgh']);
  });
});
