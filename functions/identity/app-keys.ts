// A host gives a key to an app that acts for many people from one address. Only its hash is stored.
import { MINUTE } from '../../shared/base/time.ts';
import { digest, randomCode, randomId } from '../platform/codes.ts';
import { instanceCache, type Services } from '../platform/services.ts';
import type { Store } from '../platform/store/store.ts';

const PARTITION = 'app-keys';
const KEY_SHAPE = /^coup_app_([0-9a-z]{16})_[0-9A-Z]{26}$/;
const RECHECK_AFTER = MINUTE;

export interface AppKey {
  readonly id: string;
  readonly name: string;
  /** Multiplies the limits of an address. */
  readonly factor: number;
  readonly hash: string;
  readonly createdAt: number;
}

export async function createAppKey(store: Store, given: Omit<AppKey, 'id' | 'hash'>) {
  const id = randomId();
  const key = `coup_app_${id}_${randomCode(26)}`;
  const data: AppKey = { ...given, id, hash: digest(key) };
  await store.put({ pk: PARTITION, sk: id, kind: 'app-key', rev: 1, data });
  return { id, key };
}

export async function listAppKeys(store: Store): Promise<AppKey[]> {
  return (await store.query<AppKey>(PARTITION)).map(({ data }) => data).sort((a, b) => a.createdAt - b.createdAt);
}

/** False if there is no such key. */
export function revokeAppKey(store: Store, id: string): Promise<boolean> {
  return store.delete({ pk: PARTITION, sk: id }, { rev: 1 });
}

const checkedKeys = instanceCache<{ appKey: AppKey; until: number }>(1000);

export async function findAppKey(services: Services, key: string): Promise<AppKey | null> {
  const now = services.now();
  const known = checkedKeys(services).get(key);
  if (known && now < known.until) return known.appKey;
  const id = KEY_SHAPE.exec(key)?.[1];
  const appKey = id ? (await services.store.get<AppKey>({ pk: PARTITION, sk: id }))?.data : undefined;
  if (appKey?.hash !== digest(key)) return null;
  checkedKeys(services).set(key, { appKey, until: now + RECHECK_AFTER });
  return appKey;
}
