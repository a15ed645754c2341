import { expect, it } from 'vitest';
import { BoundedCache } from '../../../shared/base/bounded-cache.ts';

const keys = Array.from({ length: 100 }, (_, index) => `key ${index}`);

it('keeps the latest half of its capacity, and never more than all of it', () => {
  const cache = new BoundedCache(10);
  keys.forEach((key, index) => {
    cache.set(key, index);
    const held = keys.filter((known) => cache.get(known) !== undefined);
    expect(held.length).toBeLessThanOrEqual(10);
    expect(held.slice(-5)).toEqual(keys.slice(0, index + 1).slice(-5));
  });
});

it('replaces and deletes an entry, however old', () => {
  const cache = new BoundedCache(10);
  for (const key of keys.slice(0, 7)) cache.set(key, 'old');
  cache.set('key 0', 'new');
  cache.delete('key 1');
  expect([cache.get('key 0'), cache.get('key 1'), cache.get('key 2')]).toEqual(['new', undefined, 'old']);
  cache.deleteWhere((value) => value === 'old');
  expect(keys.filter((key) => cache.get(key))).toEqual(['key 0']);
});
