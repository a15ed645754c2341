import { invalidField } from '../platform/problem.ts';

export function toCursor(position: string | null): string | null {
  return position && Buffer.from(position).toString('base64url');
}

/** The position in a cursor, which must have the shape that its list gives them. */
export function fromCursor(cursor: string | undefined, shape: RegExp): string | undefined {
  if (cursor === undefined) return undefined;
  const position = Buffer.from(cursor, 'base64url').toString();
  if (!shape.test(position)) throw invalidField('cursor', 'must be the `next` of an earlier page of this list');
  return position;
}

export interface PageRequest {
  /** The last position of the previous page. */
  readonly after?: string;
  readonly limit: number;
}
