import { JOBS } from '../app/work.ts';
import { PARKED } from '../platform/due-work.ts';
import type { Services } from '../platform/services.ts';

/** Makes the work that was given up on due again, and returns how much there was. */
export async function retryParked({ store, now }: Services): Promise<number> {
  let released = 0;
  for (const kind of Object.keys(JOBS)) {
    for (const entry of await store.due(kind, { from: PARKED, to: PARKED })) {
      const item = await store.get(entry);
      if (item?.due === PARKED && (await store.reschedule(item, { due: now() }))) released++;
    }
  }
  return released;
}
