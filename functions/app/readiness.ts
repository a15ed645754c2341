import { SECOND } from '../../shared/base/time.ts';
import { ProblemError } from '../platform/problem.ts';
import { isBeingRestored, isMarkedKey, probeWriting } from '../platform/server-marks.ts';
import { perServices, type Services } from '../platform/services.ts';

/** Anybody may ask, so an instance looks this often at most. */
const LOOK_EVERY = 5 * SECOND;

const notReady = (detail: string) =>
  new ProblemError('unavailable', detail, { retryAfterSeconds: LOOK_EVERY / SECOND });

async function look({ store, keys }: Services): Promise<void> {
  await probeWriting(store);
  if (await isBeingRestored(store)) throw notReady('A restore is under way, or was interrupted.');
  if ((await isMarkedKey(store, keys)) === false) throw notReady('The master key in use is not that of the data.');
}

const lastLook = perServices(() => ({ at: -Infinity, outcome: Promise.resolve() }));

/** Throws unless the store takes a write and a read, and its data is fit to serve. */
export function requireReadiness(services: Services): Promise<void> {
  const last = lastLook(services);
  const now = services.now();
  if (Math.abs(now - last.at) >= LOOK_EVERY) Object.assign(last, { at: now, outcome: look(services) });
  return last.outcome;
}
