// Orders of events too rare to leave to the simulation, each forced by holding up one write.
import { expect, it } from 'vitest';
import { listByUrgency } from '../../../functions/features/lists/my-games.ts';
import { listPublicLobby } from '../../../functions/features/lists/public-lobby.ts';
import { extendOpenDeadlines } from '../../../functions/games/outage.ts';
import { wakeKey } from '../../../functions/games/wake.ts';
import { runDue } from '../../../functions/platform/due-work.ts';
import { StoreUnavailable } from '../../../functions/platform/store/store.ts';
import { DAY, HOUR, MINUTE } from '../../../shared/base/time.ts';
import { ok } from '../../support/client.ts';
import { createWorld, WORLD_JOBS } from '../../support/world.ts';

/** `holdUp` stops the next matching store call until `release`, which may fail it instead. */
async function worldWithHoldUps() {
  let trap = null;
  const wrapStore = (store) => {
    const held = (method) => async (item, rest) => {
      if (trap?.method === method && trap.matches(item)) {
        const { spring } = trap;
        trap = null;
        await new Promise((resolve, reject) => spring((error) => (error ? reject(error) : resolve())));
      }
      return store[method](item, rest);
    };
    return { ...store, put: held('put'), delete: held('delete') };
  };
  async function holdUp(method, matches, start) {
    const sprung = new Promise((spring) => {
      trap = { method, matches, spring };
    });
    const result = start();
    const letGo = await sprung;
    return (error = undefined) => {
      letGo(error);
      return result;
    };
  }
  return { ...(await createWorld({ wrapStore })), holdUp };
}

async function runAllDue({ store, clock, services }, kind) {
  for (const entry of await store.due(kind, { to: clock.time })) await runDue(services, WORLD_JOBS, entry);
}

const ofKind = (wanted) => (item) => item.kind === wanted;

it.each(['moves it on', 'fails'])('keeps a wake-up that a slow run wants gone while its double %s', async (double) => {
  const world = await worldWithHoldUps();
  const lobby = await world.openLobby(1, { clock: { turnSeconds: 600, responseSeconds: 600 } });
  ok(await lobby.host.post(`${lobby.path}/bots`, { level: 'easy' }));
  ok(await lobby.host.post(`${lobby.path}/start`));
  // Only the bot is asked, so no clock runs.
  for (await world.work(); (await lobby.host.view(lobby.id)).you.prompt; ) {
    await lobby.host.move(lobby.id, (await lobby.host.view(lobby.id)).you.prompt.options[0]);
  }
  const runAll = (kind) => runAllDue(world, kind);
  await runAll('commit');
  const key = wakeKey(lobby.id);
  await world.store.put({ ...(await world.store.get(key)), due: world.clock.time, attempts: 8 });
  const release = await world.holdUp('delete', ofKind('wake'), () => runDue(world.services, WORLD_JOBS, key));

  while (!(await lobby.host.view(lobby.id)).you.prompt) {
    await runAll('commit');
    await runAll('bots');
  }
  const failing = { wake: { run: () => Promise.reject(new StoreUnavailable('throttled')) } };
  await runDue(world.services, double === 'fails' ? failing : WORLD_JOBS, key);
  await runAll('commit');
  await release();

  expect(await world.store.get(key)).not.toBeNull();
});

it('does not list an ended game as open when its first commit is retried a week late', async () => {
  const world = await createWorld();
  const table = await world.startGame(2);
  const [first] = await world.store.query(`game#${table.id}`, { limit: 1 });
  ok(await table.host.post(`${table.path}/resign`));
  await world.advance(7 * DAY);

  await world.store.put(first);
  await world.work();
  expect((await listByUrgency(world.store, table.host.id, { status: 'active', limit: 10 })).gameIds).toEqual([]);
});

it('clears a started game from the public lobby when its entry was written late', async () => {
  const world = await createWorld();
  const lobby = await world.openLobby(2, { visibility: 'public' });
  const [entry] = await world.store.query('lobby');
  ok(await lobby.host.post(`${lobby.path}/start`));
  await world.work();

  await world.store.put(entry);
  expect(ok(await lobby.host.get('/v1/lobby')).games).toEqual([]);
  expect((await listPublicLobby(world.store, { limit: 10 })).gameIds).toEqual([]);
});

it.each([
  ['a join', (lobby, guest) => guest.post(`${lobby.path}/join`, { inviteCode: lobby.inviteCode })],
  ['an earlier edit', (_, guest) => guest.patch('/v1/me', { name: 'Old name' })],
])('ends with the latest name in a seat when %s is overtaken', async (slowStep, start) => {
  const world = await worldWithHoldUps();
  const lobby = await world.openLobby(1);
  const guest = await world.signUp('Bruno');
  if (slowStep !== 'a join') ok(await guest.post(`${lobby.path}/join`, { inviteCode: lobby.inviteCode }));
  const release = await world.holdUp('put', ofKind('commit'), () => start(lobby, guest));

  const elsewhere = world.instance();
  ok(await elsewhere.as(guest.token).patch('/v1/me', { name: 'New name' }));
  await runAllDue({ ...world, ...elsewhere }, 'player');
  await release();
  await world.work();
  expect((await guest.view(lobby.id)).seats[1].name).toBe('New name');
});

it('opens a rematch whose request died after announcing it', async () => {
  const world = await worldWithHoldUps();
  const table = await world.startGame(2);
  const [asker, other] = table.players;
  ok(await asker.post(`${table.path}/resign`));
  const release = await world.holdUp('put', ofKind('invite'), () => asker.post(`${table.path}/rematch`));
  expect((await release(new StoreUnavailable('timed out'))).status).toBe(503);

  await world.work();
  const { rematchId } = await other.view(table.id);
  expect(await other.view(rematchId)).toMatchObject({ status: 'lobby', host: asker.id, invited: true });
});

it('makes up once for an outage that two servers noticed', async () => {
  const world = await createWorld();
  const table = await world.startGame(2);
  const deadline = async () => Date.parse((await table.host.view(table.id)).waitingOn[0].deadline);
  const [before, from] = [await deadline(), world.clock.time];
  world.clock.time += 5 * HOUR + MINUTE;
  await extendOpenDeadlines(world.services, { from, to: from + 5 * HOUR });
  await extendOpenDeadlines(world.services, { from, to: from + 5 * HOUR + MINUTE });
  expect((await deadline()) - before).toBe(5 * HOUR + MINUTE);
});
