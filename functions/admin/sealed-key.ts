import { createCipheriv, createDecipheriv, randomBytes, scrypt, scryptSync } from 'node:crypto';
import * as z from 'zod';
import { AdminError } from './admin-error.ts';

const CIPHER = 'aes-256-gcm';
const COST = 2 ** 17;
const bytes = z.base64url().min(1).max(4096);

export const SealedKey = z.object({
  kdf: z.literal('scrypt'),
  /** Bounded, so that a file cannot ask for more memory than a small machine has. */
  cost: z.literal([2 ** 14, 2 ** 15, 2 ** 16, 2 ** 17, 2 ** 18]),
  salt: bytes,
  nonce: bytes,
  sealed: bytes,
  tag: bytes,
});
export type SealedKey = z.infer<typeof SealedKey>;

const decode = (text: string) => Buffer.from(text, 'base64url');

/** The same passphrase must work from another keyboard, and from a file that ends in a line break. */
function stretching(passphrase: string, salt: Buffer, cost: number) {
  return [passphrase.trim().normalize('NFKC'), salt, 32, { N: cost, r: 8, p: 1, maxmem: 2048 * cost }] as const;
}

/** Off the main thread, since a server that is in use does this too. */
export async function sealKey(masterKey: Uint8Array, passphrase: string): Promise<SealedKey> {
  const salt = randomBytes(16);
  const nonce = randomBytes(12);
  const key = await new Promise<Buffer>((resolve, reject) =>
    scrypt(...stretching(passphrase, salt, COST), (error, derived) => (error ? reject(error) : resolve(derived))),
  );
  const cipher = createCipheriv(CIPHER, key, nonce);
  const sealed = Buffer.concat([cipher.update(masterKey), cipher.final()]);
  return {
    kdf: 'scrypt',
    cost: COST,
    salt: salt.toString('base64url'),
    nonce: nonce.toString('base64url'),
    sealed: sealed.toString('base64url'),
    tag: cipher.getAuthTag().toString('base64url'),
  };
}

export function unsealKey({ cost, salt, nonce, sealed, tag }: SealedKey, passphrase: string): Uint8Array {
  const key = scryptSync(...stretching(passphrase, decode(salt), cost));
  try {
    const decipher = createDecipheriv(CIPHER, key, decode(nonce), { authTagLength: 16 }).setAuthTag(decode(tag));
    return Buffer.concat([decipher.update(decode(sealed)), decipher.final()]);
  } catch {
    throw new AdminError('That is not the passphrase of this backup.');
  }
}
