// What AWS puts between the real handlers: the table's stream, the queue and the schedule, all unreliable.
import { createApp } from '../../functions/app/app.ts';
import { onQueue } from '../../functions/lambda/on-queue.ts';
import { onSchedule } from '../../functions/lambda/on-schedule.ts';
import { onStream } from '../../functions/lambda/on-stream.ts';
import { perServices } from '../../functions/platform/services.ts';
import { toAttributes } from '../../functions/platform/store/dynamo-items.ts';
import { StoreUnavailable } from '../../functions/platform/store/store.ts';
import { MINUTE, SECOND } from '../../shared/base/time.ts';
import { MAX_STALL } from './faults.ts';
import { DIED, machinePool } from './machines.ts';

const INVOCATION_TIME = 30 * SECOND;
const MAX_RECEIVES = 3;
const SWEEP_HORIZON = 2 * MINUTE;

export function createCloud(world, jobs) {
  const { timeline, random, faults, history } = world;
  const onApi = machinePool(world, { size: 4, death: 'apiDied' });
  const onWorker = machinePool(world, { size: 6, death: 'workerDied' });
  const appOf = perServices((services) => createApp(services));

  function invoke(ownJobs, handler) {
    const end = timeline.now + INVOCATION_TIME;
    return onWorker((machine) =>
      handler({ services: machine.services, jobs: ownJobs, timeLeft: () => end - timeline.now }, enqueueFrom(machine)),
    ).catch((error) => {
      if (!(error instanceof StoreUnavailable)) history.violation('crash', error.stack);
      return DIED;
    });
  }

  /** Hands a message over, perhaps never, twice or out of order; and again when its handler fails. */
  function send(delay, receive, receives = 1) {
    if (faults.strikes('messageDropped')) return;
    const arrive = async () => {
      const result = await receive();
      const failed = result === DIED || result.batchItemFailures.length > 0;
      if (failed && receives < MAX_RECEIVES) send(INVOCATION_TIME, receive, receives + 1);
    };
    const transit = faults.strikes('messageDelayed') ? random.below(MAX_STALL) : random.below(250);
    timeline.after(delay + transit, () => void arrive());
    if (faults.strikes('messageDoubled')) timeline.after(delay + transit + random.below(40), () => void arrive());
  }

  const enqueueFrom = (machine) => async (services, entries) => {
    if (machine.dead || (entries.length > 0 && faults.strikes('queueRefused'))) return [...entries];
    for (const { pk, sk, kind, due } of entries) {
      const event = { Records: [{ messageId: 'message', body: JSON.stringify({ pk, sk, kind, due }) }] };
      const delay = Math.max(0, Math.ceil((due - services.now()) / SECOND)) * SECOND;
      send(delay, () => invoke(jobs, (invocation) => onQueue(invocation, event)));
    }
    return [];
  };

  // Games last days, so only those minutes get their sweep in which the index can hold something for it.
  const sweepMinutes = new Set();
  function sweepBy(time) {
    const minute = Math.ceil(Math.max(time, timeline.now + 1) / MINUTE) * MINUTE;
    if (sweepMinutes.has(minute)) return;
    sweepMinutes.add(minute);
    timeline.after(minute - timeline.now, async () => {
      sweepMinutes.delete(minute);
      if ((await world.dueBy(timeline.now + SWEEP_HORIZON + MINUTE)).length === 0) return;
      sweepBy(minute + MINUTE);
      void invoke(jobs, (invocation, enqueue) => onSchedule(invocation, enqueue, () => {}));
    });
  }

  return {
    /** Gives `DIED` when no answer comes. */
    fetch: (request, sourceIp) =>
      onApi(async ({ services }) => appOf(services).fetch(request, { requestContext: { http: { sourceIp } } })),
    /** To be told of every write. */
    written(item) {
      const { kind, due } = item;
      if (due === undefined) return;
      // The handler never looks into a commit, and deflating each would slow the run.
      const NewImage = toAttributes(kind === 'commit' ? { ...item, data: null } : item);
      const event = { Records: [{ dynamodb: { NewImage, SequenceNumber: '1' } }] };
      send(0, () => invoke({ commit: jobs.commit }, (invocation, enqueue) => onStream(invocation, enqueue, event)));
      sweepBy(due - SWEEP_HORIZON);
    },
  };
}
