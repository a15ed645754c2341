// Counts in fixed windows, in memory or in the store.
import { SECOND } from '../../shared/base/time.ts';
import { CREDIT_PER_MOVE, type LimitName, RATE_LIMITS } from '../http/limits.ts';
import { keyedDigest } from './codes.ts';
import { ProblemError } from './problem.ts';
import { perServices, type Services } from './services.ts';

const MAX_REMEMBERED = 50_000;

/** Whose count it is. */
export interface Subject {
  readonly id: string;
  /** Multiplies the limit. */
  readonly factor: number;
}

export const playerSubject = (playerId: string): Subject => ({ id: playerId, factor: 1 });

const localCounts = perServices(() => new Map<string, { count: number; end: number }>());

function tooMany(name: LimitName, end: number, now: number): ProblemError {
  const { what, per } = RATE_LIMITS[name];
  const retryAfterSeconds = Math.max(1, Math.ceil((end - now) / SECOND));
  const detail = `Too many ${what}${per === 'address' ? ' from your address' : ''}. Try again in ${retryAfterSeconds} seconds.`;
  return new ProblemError('rate_limited', detail, { retryAfterSeconds });
}

export function countLocally(services: Services, name: LimitName, { id, factor }: Subject): void {
  if (!services.settings.rateLimits) return;
  const counts = localCounts(services);
  const { max, window } = RATE_LIMITS[name];
  const now = services.now();
  const key = `${name} ${id}`;
  let entry = counts.get(key);
  if (!entry || entry.end <= now) {
    if (counts.size >= MAX_REMEMBERED) counts.clear();
    entry = { count: 0, end: now + window };
    counts.set(key, entry);
  }
  if (entry.count >= max * factor) throw tooMany(name, entry.end, now);
  entry.count++;
}

export function creditMove(services: Services, playerId: string): void {
  for (const [name, credit] of Object.entries(CREDIT_PER_MOVE)) {
    const entry = localCounts(services).get(`${name} ${playerId}`);
    if (entry) entry.count = Math.max(0, entry.count - credit);
  }
}

/** Counts one in the store, or refuses. Gives the way to take it back. */
export async function countShared(services: Services, name: LimitName, { id, factor }: Subject) {
  const { store, keys } = services;
  const { max, window } = RATE_LIMITS[name];
  const now = services.now();
  // No address is stored. Each subject's windows start at their own time, so not all limits lift at once.
  const hash = keyedDigest(keys('limits'), id);
  const offset = Buffer.from(hash, 'base64url').readUInt32BE() % window;
  const end = now - ((now + offset) % window) + window;
  const key = { pk: `limit#${hash}`, sk: `${name}#${end}` };
  const takeBack = () => store.increment(key, -1, end + window);

  // Reading first spares a write for each refusal. Only the increment decides between requests that race.
  if (((await store.get(key))?.rev ?? 0) < max * factor) {
    if ((await store.increment(key, 1, end + window)) <= max * factor) return takeBack;
    await takeBack();
  }
  throw tooMany(name, end, now);
}

export async function count(services: Services, name: LimitName, subject: Subject): Promise<void> {
  if (!RATE_LIMITS[name].shared) countLocally(services, name, subject);
  else if (services.settings.rateLimits) await countShared(services, name, subject);
}
