import { createHash, createHmac, randomBytes } from 'node:crypto';
import { codeIn } from '../../shared/base/pasted.ts';

/** Crockford's base 32: no letter that can be mistaken for a digit. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Five bits from each byte. */
export function codeFrom(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % 32]).join('');
}

export function randomCode(length: number): string {
  return codeFrom(randomBytes(length));
}

/** 80 random bits, safe in a path. */
export function randomId(): string {
  return randomCode(16).toLowerCase();
}

export function isId(text: string): boolean {
  return /^[0-9a-z]{16}$/.test(text);
}

/** A code as it was issued, from what a person typed or pasted: a link, any case, spaces, O for 0, I or L for 1. */
export function normalizeCode(typed: string): string {
  return codeIn(typed.normalize('NFKC'))
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

export function withDashes(code: string): string {
  return code.replace(/(.{5})(?=.)/g, '$1-');
}

/** For secrets that we drew ourselves: they are too long to guess, so a fast hash is enough. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** For what is short enough to guess: without the key, the hash tells nothing. */
export function keyedDigest(key: Uint8Array, text: string): string {
  return createHmac('sha256', key).update(text).digest('base64url');
}
