import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkLogs } from '../../../functions/admin/game-logs.ts';
import { readGame } from '../../../functions/games/change-game.ts';
import { wakeKey } from '../../../functions/games/wake.ts';
import { startServer } from '../../../functions/local/server.ts';
import { PATIENCE } from '../../../functions/local/steady-clock.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/base/time.ts';
import { verifyExport } from '../../../shared/export/index.ts';
import { apiClient, ok, playOut } from '../../support/client.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { START } from '../../support/world.ts';

const TURN = 90 * SECOND;

/** A real server on a machine where time passes only when the test says so, and whose clock can be wrong. */
async function machine() {
  const env = { PORT: '0', COUP_DATA_DIR: scratchFolder(), COUP_RATE_LIMITS: 'off', COUP_LOG_LEVEL: 'silent' };
  const clock = { trueTime: START, wrongBy: 0 };
  const start = () => startServer({ env, now: () => clock.trueTime + clock.wrongBy, uptime: () => clock.trueTime });
  let server = await start();
  onTestFinished(() => server.close());
  const client = apiClient((path, init) => fetch(server.url + path, init));
  const table = await client.startGame(2, { pace: 'live' });
  return {
    ...client,
    table,
    clock,
    services: () => server.services,
    /** By the true time. */
    timeLeft: async () => Date.parse((await table.host.view(table.id)).waitingOn[0].deadline) - clock.trueTime,
    timeOuts: async () => (await table.host.events(table.id)).filter(({ type }) => type === 'timed_out'),
    /** The server is asleep for this long, which makes it an outage. */
    async suspend(milliseconds) {
      await server.services.caughtUp();
      clock.trueTime += milliseconds;
    },
    async restart({ after, wrongBy = clock.wrongBy }) {
      await server.close();
      Object.assign(clock, { trueTime: clock.trueTime + after, wrongBy });
      server = await start();
    },
  };
}

describe('an outage', () => {
  it.each([10 * SECOND, 5 * MINUTE, 30 * DAY])('of %i ms is given back, once', async (after) => {
    const { restart, timeLeft, timeOuts } = await machine();
    await restart({ after });
    await restart({ after: 0 });
    expect([await timeLeft(), await timeOuts()]).toEqual([TURN, []]);
  });

  it('is given back when the machine was suspended, even to a read that was under way', async () => {
    const { suspend, services, table, timeLeft, timeOuts } = await machine();
    await suspend(2 * MINUTE);
    await readGame(services(), table.id);
    expect([await timeLeft(), await timeOuts()]).toEqual([TURN, []]);
  });
});

describe('a wrong clock', () => {
  it.each([30 * DAY, 400 * DAY, -HOUR, -START])('that is out by %i ms for a moment changes nothing', async (by) => {
    const { clock, table, timeLeft } = await machine();
    clock.wrongBy = by;
    await table.seats[0].move(table.id, { type: 'income' });
    clock.wrongBy = 0;
    expect(await timeLeft()).toBe(TURN);
    expect((await table.host.events(table.id)).map(({ type }) => type)).not.toContain('outage_ended');
  });

  it('that boots in 1970 costs and gives no time, whether it is set or the machine starts again', async () => {
    const { clock, restart, timeLeft } = await machine();
    await restart({ after: HOUR, wrongBy: -START });
    clock.wrongBy = 0;
    expect(await timeLeft()).toBe(TURN);
    await restart({ after: HOUR, wrongBy: -START });
    await restart({ after: HOUR, wrongBy: 0 });
    expect(await timeLeft()).toBe(TURN);
  });

  it('keeps a new server from starting in 1970', async () => {
    const env = { PORT: '0', COUP_DATA_DIR: scratchFolder() };
    await expect(startServer({ env, now: () => 5000 })).rejects.toThrow(/clock says 1970.*Set it/);
  });

  it('that boots 30 days ahead is recovered from, with the moves made meanwhile', async () => {
    const { clock, restart, suspend, services, table, timeLeft, timeOuts } = await machine();
    await restart({ after: MINUTE, wrongBy: 30 * DAY });
    await table.seats[0].move(table.id, { type: 'income' });
    expect(await timeLeft()).toBe(30 * DAY + TURN);

    clock.wrongBy = 0;
    await suspend(PATIENCE);
    expect(await timeLeft()).toBe(TURN);
    const { store } = services();
    const wakeIsSoon = async () => expect((await store.get(wakeKey(table.id))).due).toBeLessThan(START + HOUR);
    await vi.waitFor(wakeIsSoon, { timeout: 30_000 });
    await suspend(MINUTE);
    expect(await timeLeft()).toBe(TURN);

    await playOut(table);
    expect(await timeOuts()).toEqual([]);
    expect(verifyExport(ok(await table.host.get(`${table.path}/export`))).status).toBe('verified');
    expect(await checkLogs(store)).toEqual({ games: 1, faults: [] });
  });

  it('that stays 400 days ahead until it is believed has deleted no token when it is put right', async () => {
    const { as, clock, restart, suspend, table } = await machine();
    const personal = ok(await table.host.post('/v1/me/tokens', { name: 'A bot', scopes: ['read'] })).token;
    const statuses = () =>
      Promise.all([table.host.token, personal].map(async (token) => (await as(token).get('/v1/me')).status));
    await restart({ after: MINUTE, wrongBy: 400 * DAY });
    expect(await statuses()).toEqual([200, 200]);
    await suspend(PATIENCE);
    expect(await statuses()).toEqual([401, 401]);
    await restart({ after: 2 * MINUTE });
    await suspend(2 * MINUTE);
    ok(await as().post('/v1/players', { name: 'A write, which purges' }));

    clock.wrongBy = 0;
    await suspend(PATIENCE);
    expect(await statuses()).toEqual([200, 200]);
  });
});
