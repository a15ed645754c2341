import { describe, expect, it, vi } from 'vitest';
import { retryParked } from '../../../functions/admin/retry.ts';
import { JOBS } from '../../../functions/app/work.ts';
import { onQueue } from '../../../functions/lambda/on-queue.ts';
import { onSchedule } from '../../../functions/lambda/on-schedule.ts';
import { onStream } from '../../../functions/lambda/on-stream.ts';
import { TIME_TO_REPORT } from '../../../functions/lambda/worker.ts';
import { PARKED } from '../../../functions/platform/due-work.ts';
import { toAttributes } from '../../../functions/platform/store/dynamo-items.ts';
import { StoreUnavailable } from '../../../functions/platform/store/store.ts';
import { MINUTE, SECOND } from '../../../shared/base/time.ts';
import { createWorld, START } from '../../support/world.ts';

/** An item's partition says how its job behaves. */
async function workers() {
  const world = await createWorld({
    wrapStore: (store) => ({
      ...store,
      get: (key) => (key.pk === 'unreadable' ? Promise.reject(new StoreUnavailable('No answer')) : store.get(key)),
    }),
  });
  const ran = [];
  const queued = [];
  const job = {
    async run(_, { pk }) {
      if (pk === 'throws') throw new Error('Poisoned');
      if (pk === 'hangs') await new Promise(() => {});
      ran.push(pk);
      return 'done';
    },
  };
  return {
    ...world,
    ran,
    queued,
    invocation: { services: world.services, jobs: { commit: job, delivery: job }, timeLeft: () => 30 * SECOND },
    enqueue: async (_, entries) => {
      queued.push(...entries.map(({ pk }) => pk));
      return [];
    },
    async put(pk, { kind = 'commit', after = 0 } = {}) {
      const item = { pk, sk: 'job', kind, rev: 1, data: {}, due: START + after };
      await world.store.put(item);
      return item;
    },
  };
}

const queueDown = async (_, entries) => entries;
const failed = ({ batchItemFailures }) => batchItemFailures.map(({ itemIdentifier }) => itemIdentifier);
const streamOf = (items) => ({
  Records: items.map((item) => ({ dynamodb: { NewImage: toAttributes(item), SequenceNumber: item.pk } })),
});
const queueOf = (items) => ({ Records: items.map((item) => ({ messageId: item.pk, body: JSON.stringify(item) })) });

describe('the stream handler', () => {
  it('runs what is due, queues what is near or not its own, and leaves the rest to the sweep', async () => {
    const { invocation, enqueue, put, ran, queued } = await workers();
    const items = await Promise.all([
      put('now'),
      put('near', { after: 15 * MINUTE }),
      put('far', { after: 15 * MINUTE + 1 }),
      put('other', { kind: 'bots' }),
    ]);
    const { Records } = streamOf(items);
    expect(failed(await onStream(invocation, enqueue, { Records: [...Records, { dynamodb: {} }] }))).toEqual([]);
    expect([ran, queued]).toEqual([['now'], ['near', 'other']]);
  });

  it('queues a delivery and its retry, but not its first lease', async () => {
    const { invocation, enqueue, put, queued } = await workers();
    const states = { fresh: { attempts: 0 }, leased: { attempts: 1 }, retry: { attempts: 1, error: 'HTTP 500' } };
    const items = Object.entries(states).map(async ([pk, data]) => ({
      ...(await put(pk, { kind: 'delivery', after: SECOND })),
      data,
    }));
    await onStream(invocation, enqueue, streamOf(await Promise.all(items)));
    expect(queued).toEqual(['fresh', 'retry']);
  });

  it('lets no poisoned game block its shard', async () => {
    const { invocation, enqueue, put, ran, queued, store } = await workers();
    const items = await Promise.all(['throws', 'hangs', 'unreadable', 'healthy'].map((pk) => put(pk)));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const answer = onStream(invocation, enqueue, streamOf(items));
    while ((await store.get(items[3])).due) await new Promise(setImmediate);
    await vi.runAllTimersAsync().finally(vi.useRealTimers);
    expect(failed(await answer)).toEqual([]);
    expect([ran, queued]).toEqual([['healthy'], ['hangs', 'unreadable']]);
    expect(await store.get(items[0])).toMatchObject({ attempts: 1 });
  });

  it('reports just the records that it could neither run nor queue', async () => {
    const { invocation, put } = await workers();
    const items = await Promise.all([put('healthy'), put('unreadable'), put('near', { after: MINUTE })]);
    expect(failed(await onStream(invocation, queueDown, streamOf(items)))).toEqual(['unreadable', 'near']);
  });
});

describe('the queue handler', () => {
  it('reports just the messages that should come again', async () => {
    const { invocation, put, ran } = await workers();
    const { Records } = queueOf(await Promise.all(['throws', 'unreadable', 'healthy'].map((pk) => put(pk))));
    Records.push(
      { messageId: 'junk', body: 'null' },
      ...queueOf([{ pk: 'gone', sk: 'job', kind: 'commit', due: 0 }]).Records,
    );
    expect(failed(await onQueue(invocation, { Records }))).toEqual(['unreadable', 'junk']);
    expect(ran).toEqual(['healthy']);
  });

  it('answers before Lambda would stop it', async () => {
    const { invocation, put } = await workers();
    const nearlyOver = { ...invocation, timeLeft: () => TIME_TO_REPORT + 20 };
    expect(failed(await onQueue(nearlyOver, queueOf([await put('hangs')])))).toEqual(['hangs']);
  });

  it('waits for a message that comes a moment early', async () => {
    const { invocation, put, ran, clock } = await workers();
    const answer = onQueue(invocation, queueOf([await put('soon', { after: 20 })]));
    clock.time += 20;
    expect([failed(await answer), ran]).toEqual([[], ['soon']]);
  });
});

describe('the sweep', () => {
  it('queues what is due within two minutes, does what is late but for deliveries, and measures the backlog', async () => {
    const { invocation, enqueue, put, ran, queued } = await workers();
    await Promise.all([
      put('stubborn', { after: -10 * MINUTE }),
      put('throws', { after: -2 * MINUTE }),
      put('late', { after: -MINUTE }),
      put('fresh', { after: -SECOND }),
      put('near', { after: 2 * MINUTE }),
      put('far', { after: 2 * MINUTE + 1 }),
      put('parked', { after: PARKED - START }),
      put('notice', { kind: 'delivery', after: -MINUTE }),
    ]);
    const publish = vi.fn();
    await onSchedule(invocation, enqueue, publish);
    expect(ran).toEqual(['late', 'stubborn']);
    expect(queued).toEqual(['stubborn', 'throws', 'late', 'fresh', 'near', 'notice']);
    expect(publish.mock.calls).toEqual([[{ OldestOverdueSeconds: 600, LateJobs: 4, ParkedJobs: 1 }]]);
  });

  it('plays a deadline in one run even when its commit was never projected', async () => {
    const world = await createWorld();
    const game = await world.startGame(3, { clock: { turnSeconds: 5, responseSeconds: 5 } });
    world.clock.time += MINUTE;
    await onSchedule({ services: world.services, jobs: JOBS, timeLeft: () => 55 * SECOND }, queueDown, () => {});
    const commits = await world.store.query(`game#${game.id}`, { to: 'd' });
    expect(commits.at(-1).data.events).toContainEqual(expect.objectContaining({ type: 'timed_out' }));
  });
});

it('releases parked work on request', async () => {
  const { services, store, put } = await workers();
  const [parked, waiting] = await Promise.all([put('parked', { after: PARKED - START }), put('near', { after: 5 })]);
  await store.put({ ...parked, attempts: 12 });
  expect(await retryParked(services)).toBe(1);
  expect([await store.get(parked), await store.get(waiting)]).toEqual([{ ...parked, due: START }, waiting]);
});
