import { hkdfSync } from 'node:crypto';

export const MASTER_KEY_BYTES = 32;

/** Gives the 32-byte key for a purpose. Renaming a purpose invalidates all that its key signed or encrypted. */
export type Keys = (purpose: string) => Uint8Array<ArrayBuffer>;

export function deriveKeys(masterKey: Uint8Array): Keys {
  if (masterKey.length < MASTER_KEY_BYTES) throw new Error(`The master key needs at least ${MASTER_KEY_BYTES} bytes`);
  const derived = new Map<string, Uint8Array<ArrayBuffer>>();
  return (purpose) => {
    const key = derived.get(purpose) ?? new Uint8Array(hkdfSync('sha256', masterKey, 'coup', purpose, 32));
    derived.set(purpose, key);
    return key;
  };
}
