import type { Key, Store } from '../platform/store/store.ts';

const FRESH = 1;
const SPENT = 2;

/** False if a live code has that key already. */
export function storeCode(store: Store, key: Key, data: unknown, expiresAt: number): Promise<boolean> {
  return store.put({ ...key, kind: 'one-time-code', rev: FRESH, data, expiresAt }, 'absent');
}

/** What a code stands for. Of all who bring it, however close together, one is `first`. */
export async function spendCode<Data>(store: Store, key: Key): Promise<{ data: Data; first: boolean } | null> {
  const item = await store.get<Data>(key);
  if (!item) return null;
  const first = item.rev === FRESH && (await store.put({ ...item, rev: SPENT }, { rev: FRESH }));
  return { data: item.data, first };
}
