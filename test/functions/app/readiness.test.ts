import { expect, it } from 'vitest';
import { KEY_MARK, RESTORE_MARK } from '../../../functions/platform/server-marks.ts';
import { MINUTE } from '../../../shared/base/time.ts';
import { createWorld } from '../../support/world.ts';

it.each([
  ['the store is down', (store) => store.close(), /store did not answer/],
  ['a restore is unfinished', (store) => store.put({ ...RESTORE_MARK, kind: 'restore', rev: 1, data: '' }), /restore/],
  ['the data has another key', (store) => store.put({ ...KEY_MARK, kind: 'fingerprint', rev: 1, data: '' }), /key/],
])('is healthy but not ready when %s', async (_, accident, cause) => {
  const { request, store, clock } = await createWorld();
  expect(await request('GET', '/ready')).toMatchObject({ status: 200, body: { status: 'ok' } });
  await accident(store);
  clock.time += MINUTE;
  expect(await request('GET', '/ready')).toMatchObject({ status: 503, body: { detail: expect.stringMatching(cause) } });
  expect((await request('GET', '/health')).status).toBe(200);
});

it('writes once however many ask', async () => {
  const { request, store } = await createWorld();
  await Promise.all([1, 2, 3].map(() => request('GET', '/ready')));
  expect(await store.query('server')).toMatchObject([{ rev: 1 }]);
});
