import { StoreUnavailable } from '../../functions/platform/store/store.ts';
import { SECOND } from '../../shared/base/time.ts';
import { MAX_STALL } from './faults.ts';

const TIME_OUT = 3 * SECOND;

/** The store as one machine reaches it, over a bad network. Once the machine has died, no call of its ever returns. */
export function faultyStore({ store, timeline, random, faults }, machine) {
  const latency = () => (faults.strikes('stalled') ? random.below(MAX_STALL) : 1 + random.below(12));

  const call = (perform, isWrite = false) =>
    new Promise((resolve, reject) => {
      if (machine.dead) return;
      const answer = (delay, settle) => timeline.after(delay, () => machine.dead || settle());
      const fail = (delay, why) => answer(delay, () => reject(new StoreUnavailable(why)));

      // What it had just sent still arrives.
      if (faults.strikes(machine.death)) machine.die();
      if (faults.strikes('throttled')) return fail(latency(), 'throttled');
      if (faults.strikes('timedOut')) return fail(TIME_OUT, 'timed out');
      if (isWrite && faults.strikes('landedAfterTimeOut')) {
        timeline.after(TIME_OUT + random.below(MAX_STALL), perform);
        return fail(TIME_OUT, 'timed out');
      }
      timeline.after(latency(), async () => {
        const result = await perform();
        if (isWrite && faults.strikes('failedAfterWriting')) fail(latency(), 'internal error');
        else if (isWrite && faults.strikes('repeatedBySdk')) timeline.after(latency(), () => perform().then(deliver));
        else deliver(result);
      });
      const deliver = (result) => machine.dead || resolve(result);
    });

  const write = (perform) => call(perform, true);
  const earlierAnswers = new Map();
  return {
    get: (key) => call(() => store.get(key)),
    query: (pk, range) => call(() => store.query(pk, range)),
    put: (item, condition) => write(() => store.put(item, condition)),
    delete: (key, condition) => write(() => store.delete(key, condition)),
    reschedule: (item, next) => write(() => store.reschedule(item, next)),
    increment: (key, by, expiresAt) => write(() => store.increment(key, by, expiresAt)),
    /** A lagging index answers as it did the time before: without what is new, and with what has gone. */
    due: (kind, range) =>
      call(async () => {
        const question = `${kind} ${range.from}`;
        const earlier = earlierAnswers.get(question) ?? [];
        earlierAnswers.set(question, await store.due(kind, range));
        return faults.strikes('indexLagged')
          ? earlier.filter(({ due }) => due <= range.to)
          : earlierAnswers.get(question);
      }),
  };
}
