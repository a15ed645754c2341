import { DAY } from '../../shared/base/time.ts';
import { digest, randomId } from '../platform/codes.ts';
import { invalidField, ProblemError } from '../platform/problem.ts';
import type { Services } from '../platform/services.ts';
import { LOST_RACE, untilWon } from '../platform/store/contention.ts';
import { keyInPlayer } from '../platform/store/layout.ts';

const KEY_LIFETIME = 7 * DAY;
const MAX_KEY_LENGTH = 255;

export interface Creation {
  readonly id: string;
  /** When the request first came. */
  readonly at: number;
}

export interface KeyedRequest {
  readonly playerId: string | undefined;
  readonly path: string;
  readonly header: string | undefined;
  readonly body: unknown;
}

/** Binds a key to an id before anything is made, so a repeat makes the same thing even if the first try died midway. */
export async function claimCreation(
  services: Services,
  { playerId, path, header, body }: KeyedRequest,
): Promise<Creation> {
  const { store, now, random } = services;
  const fresh = { id: randomId(), at: now() };
  if (header === undefined || playerId === undefined) return fresh;
  const given = header.replace(/^"(.*)"$/, '$1');
  if (given.length === 0 || given.length > MAX_KEY_LENGTH) {
    throw invalidField('Idempotency-Key', `must be 1 to ${MAX_KEY_LENGTH} characters`);
  }

  const key = keyInPlayer(playerId, `request#${digest(`${path} ${given}`)}`);
  const claim = { ...fresh, bodyHash: digest(JSON.stringify(body ?? null)) };
  const first = await untilWon(random, async () => {
    const item = { ...key, kind: 'request', rev: 1, data: claim, expiresAt: fresh.at + KEY_LIFETIME };
    if (await store.put(item, 'absent')) return claim;
    return (await store.get<typeof claim>(key))?.data ?? LOST_RACE;
  });
  if (first.bodyHash !== claim.bodyHash) {
    throw new ProblemError(
      'idempotency_key_reused',
      'This Idempotency-Key was used with another body. Send a new key.',
    );
  }
  return { id: first.id, at: first.at };
}
