import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { DICTIONARY } from './dictionary.ts';
import { FORMAT_VERSION, type Item, itemOf, type Key, requireKnownFormat, unreadableItem } from './store.ts';
import { DUE_SHARDS } from './table.ts';

export type Attributes = Record<string, AttributeValue>;

const WRITE_UNIT_BYTES = 1024;
/** The most that attribute names and numbers add to an item. */
const OVERHEAD_BYTES = 110;

export const numeric = (value: number): AttributeValue => ({ N: String(value) });
export const numberIn = (value?: { N?: string }): number | null => (value?.N === undefined ? null : Number(value.N));

export const keyAttributes = ({ pk, sk }: Key): Attributes => ({ pk: { S: pk }, sk: { S: sk } });
export const keyIn = (attributes: Attributes): Key => ({ pk: attributes.pk?.S ?? '', sk: attributes.sk?.S ?? '' });

/** DynamoDB refuses even to look for a key outside its limits. */
export function isStorable({ pk, sk }: Key): boolean {
  return pk !== '' && sk !== '' && Buffer.byteLength(pk) <= 2048 && Buffer.byteLength(sk) <= 1024;
}

export const shardName = (kind: string, shard: number): string => `${kind}#${shard}`;

export function dueAttributes({ pk, kind, due }: Pick<Item, 'pk' | 'kind' | 'due'>): Attributes {
  if (due === undefined) return {};
  let hash = 0;
  for (let index = 0; index < pk.length; index++) hash = (hash * 31 + pk.charCodeAt(index)) % 65_521;
  return { dueShard: { S: shardName(kind, hash % DUE_SHARDS) }, due: numeric(due) };
}

export function expiryAttributes(expiresAt: number | undefined): Attributes {
  return expiresAt === undefined ? {} : { expiresAt: numeric(expiresAt), ttl: numeric(Math.ceil(expiresAt / 1000)) };
}

/** JSON text, or the same deflated when that takes fewer write units. */
function dataAttribute({ pk, sk, kind, data }: Item): AttributeValue {
  const json = JSON.stringify(data ?? null);
  const otherBytes = OVERHEAD_BYTES + Buffer.byteLength(pk + sk) + 2 * kind.length;
  const units = (bytes: number) => Math.ceil((otherBytes + bytes) / WRITE_UNIT_BYTES);
  const plainUnits = units(Buffer.byteLength(json));
  if (plainUnits === 1) return { S: json };
  const deflated = deflateRawSync(json, { dictionary: DICTIONARY });
  return units(deflated.length) < plainUnits ? { B: deflated } : { S: json };
}

export function toAttributes(item: Item): Attributes {
  return {
    ...keyAttributes(item),
    kind: { S: item.kind },
    rev: numeric(item.rev),
    format: numeric(FORMAT_VERSION),
    data: dataAttribute(item),
    ...dueAttributes(item),
    ...(item.attempts !== undefined && { attempts: numeric(item.attempts) }),
    ...expiryAttributes(item.expiresAt),
  };
}

function dataIn(data: AttributeValue | undefined): unknown {
  try {
    return JSON.parse(data?.B ? inflateRawSync(data.B, { dictionary: DICTIONARY }).toString() : (data?.S ?? 'null'));
  } catch {
    throw unreadableItem();
  }
}

export function fromAttributes<Data>(attributes: Attributes): Item<Data> {
  const { kind, rev, format, data, due, attempts, expiresAt } = attributes;
  requireKnownFormat(numberIn(format) ?? FORMAT_VERSION);
  return itemOf<Data>(
    { ...keyIn(attributes), kind: kind?.S ?? '', rev: numberIn(rev) ?? 0, data: dataIn(data) as Data },
    { due: numberIn(due), attempts: numberIn(attempts), expiresAt: numberIn(expiresAt) },
  );
}

export function isLive(attributes: Attributes, now: number): boolean {
  return (numberIn(attributes.expiresAt) ?? Infinity) > now;
}
