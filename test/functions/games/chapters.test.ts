import { expect, it } from 'vitest';
import { stealUntilTurn } from '../../../bench/support/long-game.ts';
import { rebuildProjections } from '../../../functions/admin/rebuild.ts';
import { exportPage } from '../../../functions/features/records/export-page.ts';
import { changeGame } from '../../../functions/games/change-game.ts';
import { readBatches } from '../../../functions/games/log.ts';
import { StoreUnavailable, withPrefix } from '../../../functions/platform/store/store.ts';
import { exportGame, pageOfExport } from '../../../shared/export/index.ts';
import { isPublic, setOrders, setPlan } from '../../../shared/match/index.ts';
import { batchFor } from '../../../shared/protocol/views/events.ts';
import { catchUp } from '../../../shared/text/catch-up.ts';
import { ok, playOut, seededPicker } from '../../support/client.ts';
import { createWorld } from '../../support/world.ts';

const PASS = { when: { kind: 'respond_to_action' }, then: { type: 'pass' } };

/** A duel whose worker has not run, as release 1.0 left them. `cost` gives the bytes that a request reads. */
async function longDuel(turn) {
  const disk = { bytesRead: 0, isFull: false };
  const counted = (found) => {
    disk.bytesRead += JSON.stringify(found).length;
    return found;
  };
  const wrapStore = (store) => ({
    ...store,
    get: (key) => store.get(key).then(counted),
    query: (pk, range) => store.query(pk, range).then(counted),
    put: (...args) => (disk.isFull ? Promise.reject(new StoreUnavailable('Full')) : store.put(...args)),
  });
  const world = await createWorld({ wrapStore });
  const table = await world.startGame(2);
  const playUntil = (turnNumber) => stealUntilTurn(world.services, table.id, turnNumber);
  await playUntil(turn);
  async function cost(part, headers) {
    disk.bytesRead = 0;
    await table.seats[0].get(table.path + part, headers);
    return disk.bytesRead;
  }
  return {
    ...table,
    world,
    disk,
    cost,
    playUntil,
    change: (command) => changeGame(world.services, table.id, command),
    chapters: () => world.store.query(`game#${table.id}`, withPrefix('chapter#')),
    logged: async (seat) => (await readBatches(world.store, table.id)).flatMap((batch) => batchFor(batch, seat)),
  };
}

it('gives the events of the log with no chapters, with some and with all, whoever wrote them', async () => {
  const { world, id, path, seats, disk, chapters, logged, playUntil } = await longDuel(60);
  disk.isFull = true;
  expect(await seats[1].events(id)).toEqual(await logged(1));
  expect(await chapters()).toEqual([]);
  disk.isFull = false;
  expect(await seats[1].events(id)).toEqual(await logged(1));
  expect((await chapters()).length).toBeGreaterThan(2);

  await playUntil(88);
  const events = await logged(0);
  const edges = (await chapters()).flatMap(({ data }) => [data.last.seq - 1, data.last.seq]);
  for (const after of [...edges, events.length - 3, events.length]) {
    const page = ok(await seats[0].get(`${path}/events?after=${after}&limit=7`));
    expect(page.events).toEqual(events.slice(after, after + 7));
  }

  await world.work();
  const byWorker = await chapters();
  for (const item of byWorker) await world.store.delete(item);
  await rebuildProjections(world.services);
  expect(await chapters()).toEqual(byWorker);
});

it('catches anybody up from anywhere as the whole log would', async () => {
  const { world, id, path, seats, logged, playUntil } = await longDuel(30);
  await seats[1].move(id, { type: 'foreign_aid' });
  await seats[0].move(id, { type: 'block', role: 'duke' });
  await seats[1].move(id, { type: 'pass' });
  await playUntil(170);
  await world.work();
  await playUntil(173);
  for (const [reader, seat] of [
    [seats[0], 0],
    [seats[1], 1],
  ]) {
    const [game, events] = [await reader.view(id), await logged(seat)];
    for (const after of [0, 1, 70, 333, 700, game.version - 2, game.version, game.version + 5]) {
      const expected = catchUp(game, events, { after, locale: 'en', timeZone: null });
      expect(ok(await reader.get(`${path}/catch-up?after=${after}&locale=en`))).toEqual(expected);
    }
  }
  expect(ok(await seats[0].get(`${path}/catch-up?after=70`)).omitted).toBeGreaterThan(0);
});

it('exports page by page what the whole log gives, and reads only the last commit for a 304', async () => {
  const duel = await longDuel(60);
  const { world, id, path, seats, cost, change } = duel;
  await playOut(duel, { pick: seededPicker(3) });
  ok(await seats[0].post(`${path}/rematch`));
  const whole = exportGame(await readBatches(world.store, id));
  const { body, headers } = await seats[0].get(`${path}/export`);
  expect(JSON.stringify(body)).toBe(JSON.stringify(whole));
  const { match } = await change();
  for (const after of [0, 250, whole.events.length - 1, whole.events.length + 1]) {
    expect(await exportPage(world.store, match, after, 20_000)).toEqual(pageOfExport(whole, after, 20_000));
  }
  const known = { 'if-none-match': headers.get('etag') };
  expect(await cost('/export', known)).toBe(await cost(''));
  expect((await seats[0].get(`${path}/export?after=1`, known)).status).toBe(200);
});

it('finds what orders did anywhere in a long game', async () => {
  const { world, id, path, seats, change, playUntil } = await longDuel(20);
  await change((made) => setOrders(made, 0, { orders: [PASS], until: 'game_end' }));
  await playUntil(30);
  await change((made) => setOrders(made, 0, null));
  await playUntil(80);
  await world.work();
  const expected = (await readBatches(world.store, id)).flatMap(({ afterSeq, events }) => {
    const index = events.findIndex(({ by }) => by === 'order');
    return index < 0 ? [] : afterSeq + events.slice(0, index).filter(isPublic).length + 1;
  });
  const history = async (player, after) =>
    ok(await player.get(`${path}/orders/history?after=${after}`)).answers.map(({ seq }) => seq);
  expect(expected).toHaveLength(5);
  expect(await history(seats[0], 0)).toEqual(expected);
  expect(await history(seats[0], expected[3])).toEqual(expected.slice(4));
  expect(await history(seats[1], 0)).toEqual([]);
});

it('reads no more of the store for a longer game, or for private changes piled up in it', async () => {
  const { world, cost, change, playUntil, seats, id } = await longDuel(40);
  async function costs() {
    await world.work();
    const { version } = await seats[0].view(id);
    const parts = ['/events?limit=20', `/events?after=${version - 30}`, '/plan', '/orders/history', '/catch-up'];
    const found = [];
    for (const part of parts) found.push(await cost(part));
    return Math.max(...found);
  }
  const early = await costs();
  await playUntil(160);
  for (let count = 0; count < 100; count++) {
    await change((made) => setOrders(made, 1, count % 2 ? null : { orders: [PASS], until: 'game_end' }));
    await change((made) => setPlan(made, 0, { turn: { type: count % 2 ? 'tax' : 'income' } }));
  }
  expect(await costs()).toBeLessThan(2 * early);
});

it('lets other requests run during a long read', async () => {
  const { path, seats } = await longDuel(60);
  const finished = [];
  const long = seats[0].get(`${path}/events?limit=1000`).then(() => finished.push('long'));
  await new Promise((resolve) => setImmediate(resolve));
  await seats[1].get(path);
  finished.push('view');
  await long;
  expect(finished).toEqual(['view', 'long']);
});
