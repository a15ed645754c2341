import { ConnectionError, isApiError } from '../../sdk/index.ts';
import { problemsText as t } from './phrases.ts';

/** A failure whose message is already in the player's language. */
export class Explained extends Error {}

/** A failure in words. A code that has none here keeps the server's. */
export function explain(error: unknown): string {
  if (error instanceof Explained) return error.message;
  if (!isApiError(error)) return t(error instanceof ConnectionError ? 'connection' : 'unknown');
  return t.has(error.code) ? t(error.code, { detail: error.message }) : error.message;
}
