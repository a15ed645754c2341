import { describe, expect, it } from 'vitest';
import { StoreUnavailable } from '../../../functions/platform/store/store.ts';
import { HOUR } from '../../../shared/base/time.ts';
import { ok, playOut } from '../../support/client.ts';
import { STORE_KINDS } from '../../support/stores.ts';
import { createWorld } from '../../support/world.ts';

const count = (events, type) => events.filter((event) => event.type === type).length;
const promptOf = async (player, table) => (await player.view(table.id)).you.prompt;

/** Each move goes through an instance of its own, so that only the store stands between them. */
async function sendAtOnce(world, table, players, move) {
  const prompts = await Promise.all(players.map((player) => promptOf(player, table)));
  const send = ({ token }, index) =>
    world.instance().as(token).post(`${table.path}/moves`, { promptId: prompts[index].id, move });
  return Promise.all(players.map(send));
}

describe.each(STORE_KINDS)('racing moves on %s', (store) => {
  async function taxClaimed(seats) {
    const world = await createWorld({ store });
    const table = await world.startGame(seats, { rules: { preset: 'official' } });
    await table.seats[0].move(table.id, { type: 'tax' });
    return { world, table, others: table.seats.slice(1) };
  }

  it.each([5, 9])('lets %i passes sent at once all succeed', async (passes) => {
    const { world, table, others } = await taxClaimed(passes + 1);
    const answers = await sendAtOnce(world, table, others, { type: 'pass' });
    expect(answers.map(({ status }) => status)).toEqual(Array(passes).fill(200));
    expect(count(await table.host.events(table.id), 'passed')).toBe(passes);
    expect((await table.host.view(table.id)).seats[0].coins).toBe(5);
  });

  it('lets exactly one of five challenges succeed', async () => {
    const { world, table, others } = await taxClaimed(6);
    const answers = await sendAtOnce(world, table, others, { type: 'challenge' });
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
    for (const { body } of answers.filter(({ status }) => status === 409)) {
      expect(body).toMatchObject({ code: 'prompt_closed', game: { waitingOn: [{ seat: 0, kind: 'prove' }] } });
    }
    expect(count(await table.host.events(table.id), 'challenged')).toBe(1);
  });

  it('plays a move once when its copies race each other', async () => {
    const world = await createWorld({ store });
    const table = await world.startGame(3);
    const answers = await sendAtOnce(world, table, Array(4).fill(table.seats[0]), { type: 'income' });
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect((await table.host.view(table.id)).seats[0].coins).toBe(3);
  });

  it('gives the last seat to one of those who race for it', async () => {
    const world = await createWorld({ store });
    const { path, inviteCode } = await world.openLobby(1, { maxPlayers: 2 });
    const guests = await Promise.all(['Bia', 'Caio', 'Duda'].map((name) => world.signUp(name)));
    const answers = await Promise.all(
      guests.map(({ token }) => world.instance().as(token).post(`${path}/join`, { inviteCode })),
    );
    expect(answers.map(({ status, body }) => body.code ?? status).sort()).toEqual([200, 'game_full', 'game_full']);
  });
});

describe('a repeated move', () => {
  it('answers 200 and does nothing, even after the game has ended', async () => {
    const world = await createWorld();
    const table = await world.startGame(3);
    const [first] = table.seats;
    const sent = { promptId: (await promptOf(first, table)).id, move: { type: 'income' } };
    const once = ok(await first.post(`${table.path}/moves`, sent));
    expect(ok(await first.post(`${table.path}/moves`, sent))).toEqual(once);

    const { version } = await playOut(table);
    expect(ok(await first.post(`${table.path}/moves`, sent)).version).toBe(version);
    const other = await first.post(`${table.path}/moves`, { ...sent, move: { type: 'tax' } });
    expect(other).toMatchObject({ status: 409, body: { code: 'prompt_closed', game: { version } } });
  });

  it('may list the kept roles in another order', async () => {
    const world = await createWorld();
    const table = await world.startGame(2);
    await table.seats[0].move(table.id, { type: 'exchange' });
    await table.seats[1].move(table.id, { type: 'pass' });
    const { id: promptId, options } = await promptOf(table.seats[0], table);
    const { roles } = options.find((option) => option.roles[0] !== option.roles[1]);
    for (const order of [roles.toReversed(), roles]) {
      const game = ok(
        await table.seats[0].post(`${table.path}/moves`, { promptId, move: { type: 'keep', roles: order } }),
      );
      expect(game.you.hand).toEqual(roles);
    }
  });

  it("is refused when a time-out played that very move: it was not the caller's answer", async () => {
    const world = await createWorld();
    const table = await world.startGame(3);
    const { id: promptId } = await promptOf(table.seats[0], table);
    world.clock.time += 24 * HOUR;
    const late = await table.seats[0].post(`${table.path}/moves`, { promptId, move: { type: 'income' } });
    expect(late).toMatchObject({ status: 409, body: { code: 'prompt_closed', game: { turn: 1 } } });
  });
});

describe.each(STORE_KINDS)('a write that reports failure, on %s', (store) => {
  const down = () => Promise.reject(new StoreUnavailable('timed out'));
  const FAULTS = {
    'an error after writing, once': { times: 1, status: 200, put: (write) => write().then(down) },
    'a failed condition after writing': { times: 1, status: 200, put: (write) => write().then(() => false) },
    'an error after writing, every time': { times: Infinity, status: 503, put: (write) => write().then(down) },
    'an error before writing, every time': { times: Infinity, status: 503, put: down },
  };

  it.each(Object.keys(FAULTS))('happens once despite %s', async (name) => {
    const fault = FAULTS[name];
    let left = 0;
    const wrapStore = (real) => ({
      ...real,
      put: (...args) => (left-- > 0 ? fault.put(() => real.put(...args)) : real.put(...args)),
    });
    const world = await createWorld({ store, wrapStore });
    const table = await world.startGame(3);
    const sent = { promptId: (await promptOf(table.seats[0], table)).id, move: { type: 'income' } };

    left = fault.times;
    const first = await table.seats[0].post(`${table.path}/moves`, sent);
    expect(first.status).toBe(fault.status);
    expect(first.headers.get('retry-after')).toBe(fault.status === 503 ? '1' : null);

    left = 0;
    expect(ok(await table.seats[0].post(`${table.path}/moves`, sent)).seats[0].coins).toBe(3);
    expect(count(await table.host.events(table.id), 'action_declared')).toBe(1);
  });
});

describe('Idempotency-Key', () => {
  it('creates one game for one key, quoted or bare, and refuses the key for another body', async () => {
    const world = await createWorld();
    const [ana, bia] = await Promise.all([world.signUp('Ana'), world.signUp('Bia')]);
    const create = (player, key, body = {}) => player.post('/v1/games', body, { 'idempotency-key': key });
    const copies = await Promise.all([
      create(ana, 'k1'),
      create(ana, '"k1"'),
      create(world.instance().as(ana.token), 'k1'),
    ]);
    expect(copies.map(({ status }) => status)).toEqual([201, 201, 201]);
    expect(new Set(copies.map(({ body }) => `${body.id} ${body.inviteCode}`)).size).toBe(1);
    expect(ok(await ana.get('/v1/me/games')).games).toHaveLength(1);
    expect((await create(ana, 'k1', { maxPlayers: 3 })).body).toMatchObject({
      status: 422,
      code: 'idempotency_key_reused',
    });
    expect(ok(await create(bia, 'k1')).id).not.toBe(copies[0].body.id);
  });

  it('adds one bot and says one thing', async () => {
    const world = await createWorld();
    const { host, path } = await world.openLobby(1);
    for (let round = 0; round < 3; round++) {
      expect(ok(await host.post(`${path}/bots`, { level: 'easy' }, { 'idempotency-key': 'k' })).seats).toHaveLength(2);
      expect(ok(await host.post(`${path}/chat`, { text: 'once' }, { 'idempotency-key': 'k' })).seq).toBe(1);
      world.clock.time += 1000;
      ok(await host.post(`${path}/chat`, { text: 'more' }));
    }
    expect(ok(await host.get(`${path}/chat`)).messages.map(({ text }) => text)).toEqual([
      'once',
      'more',
      'more',
      'more',
    ]);
  });
});
