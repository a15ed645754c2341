// What notifications need of the master key: sealed targets, and the keys that sign a push.
import { createCipheriv, createDecipheriv, createECDH, randomBytes } from 'node:crypto';
import type { Keys } from '../../platform/master-key.ts';
import { perServices } from '../../platform/services.ts';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const PURPOSE = 'channel-secrets';

/** Encrypts a value for the store. It opens only for the same `owner`, so it cannot be moved to another's item. */
export function seal(keys: Keys, owner: string, value: unknown): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', keys(PURPOSE), nonce).setAAD(Buffer.from(owner));
  const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString('base64url');
}

export function unseal<Value>(keys: Keys, owner: string, sealed: string): Value {
  const bytes = Buffer.from(sealed, 'base64url');
  const decipher = createDecipheriv('aes-256-gcm', keys(PURPOSE), bytes.subarray(0, NONCE_BYTES));
  decipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
  const text = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
  return JSON.parse(text.toString());
}

/** Derived, so that every instance has the same pair with no step of set-up. In base64url. */
export const vapidKeys = perServices(({ keys }) => {
  const privateKey = Buffer.from(keys('vapid'));
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') };
});
