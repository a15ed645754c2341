// These keep strangers from being flooded in our name, so they hold with COUP_RATE_LIMITS=off too.
import { DAY, HOUR, SECOND } from '../../../shared/base/time.ts';
import { keyedDigest } from '../../platform/codes.ts';
import { ProblemError } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';

export const MAX_CHANNELS = 10;

export const NOTIFICATION_LIMITS = {
  channelsAdded: { most: 50, period: DAY, what: 'new channels a day' },
  tests: { most: 20, period: HOUR, what: 'tests an hour' },
  confirmationsByPlayer: { most: 5, period: DAY, what: 'confirmation mails a day for one player' },
  confirmationsToAddress: { most: 3, period: DAY, what: 'confirmation mails a day to one address' },
} as const;

/** Counts one use by `subject`, and throws when it is one too many. */
export async function spend(services: Services, name: keyof typeof NOTIFICATION_LIMITS, subject: string) {
  const { most, period, what } = NOTIFICATION_LIMITS[name];
  const now = services.now();
  const endsAt = now - (now % period) + period;
  const key = { pk: `limit#${keyedDigest(services.keys('limits'), subject)}`, sk: `${name}#${endsAt}` };
  const used = await services.store.increment(key, 1, endsAt);
  if (used <= most) return;
  const retryAfterSeconds = Math.ceil((endsAt - now) / SECOND);
  throw new ProblemError('rate_limited', `The limit is ${most} ${what}. Try again later.`, { retryAfterSeconds });
}
