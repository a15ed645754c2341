import * as z from 'zod';
import { SealedKey } from './sealed-key.ts';

/*
 * A backup is gzipped JSON Lines: a header, one line for each item, and a trailer that proves the file complete.
 * Items are copied whatever their kind, so a backup needs no change when the service stores something new.
 */

export const BACKUP_TYPE = 'coup-backup';
export const BACKUP_VERSION = 1;
/** DynamoDB holds 400 KB an item, but that may be deflated. */
export const MAX_LINE_LENGTH = 8_000_000;

export const Header = z.object({
  type: z.literal(BACKUP_TYPE),
  version: z.int().positive(),
  itemFormat: z.int().positive(),
  createdAt: z.iso.datetime(),
  masterKey: SealedKey,
});
export type Header = z.infer<typeof Header>;

export const ItemLine = z.strictObject({
  pk: z.string().min(1),
  sk: z.string().min(1),
  kind: z.string(),
  rev: z.number(),
  data: z.unknown(),
  due: z.number().optional(),
  attempts: z.number().optional(),
  expiresAt: z.number().optional(),
});

export const Trailer = z.object({
  items: z.int().nonnegative(),
  /** Of every line before this one, each followed by a line feed. */
  sha256: z.string(),
  /** Only when the store was damaged: at least this many items could not be read. */
  lost: z.int().positive().optional(),
});
export type Trailer = z.infer<typeof Trailer>;
