// What a store says about itself: which master key it belongs to, and whether a restore is unfinished.
import type { Keys } from './master-key.ts';
import type { Key, Store } from './store/store.ts';

/** Stands while a restore is under way, so that the same one can be run again after a failure. */
export const RESTORE_MARK: Key = { pk: 'server', sk: 'restore' };
/** Release 1.0 did not write this, and neither do the functions on AWS. */
export const KEY_MARK: Key = { pk: 'server', sk: 'key' };

/** Tells one master key from another, and nothing about either. */
export const fingerprintOf = (keys: Keys) => Buffer.from(keys('fingerprint')).toString('hex').slice(0, 32);

export async function markKey(store: Store, keys: Keys): Promise<void> {
  await store.put({ ...KEY_MARK, kind: 'fingerprint', rev: 1, data: fingerprintOf(keys) });
}

/** Null when the store does not say. */
export async function isMarkedKey(store: Store, keys: Keys): Promise<boolean | null> {
  const mark = await store.get<string>(KEY_MARK);
  return mark && mark.data === fingerprintOf(keys);
}

export const isBeingRestored = async (store: Store) => (await store.get(RESTORE_MARK)) !== null;

/** A read cannot show that a disk is full. */
export async function probeWriting(store: Store): Promise<void> {
  await store.increment({ pk: 'server', sk: 'probe' }, 1);
}
