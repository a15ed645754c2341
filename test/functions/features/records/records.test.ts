import { rate, rating } from 'openskill';
import { describe, expect, it } from 'vitest';
import { repairStandings } from '../../../../functions/features/records/repair-standings.ts';
import { projectResults } from '../../../../functions/features/records/results.ts';
import { countGame, leaderboardKey } from '../../../../functions/features/records/standings.ts';
import { readHead } from '../../../../functions/games/log.ts';
import { StoreUnavailable } from '../../../../functions/platform/store/store.ts';
import { DAY, MINUTE } from '../../../../shared/base/time.ts';
import { Leaderboard, PublicPlayer } from '../../../../shared/protocol/index.ts';
import { NEWCOMER } from '../../../../shared/records/standing.ts';
import { ok } from '../../../support/client.ts';
import { STORE_KINDS } from '../../../support/stores.ts';
import { createWorld } from '../../../support/world.ts';

const signUp = (world, ...names) => Promise.all(names.map((name) => world.signUp(name)));
const recordOf = async (world, { id }) => PublicPlayer.parse(ok(await world.as().get(`/v1/players/${id}`)));
const leaders = async (world, query = '') => Leaderboard.parse(ok(await world.as().get(`/v1/leaderboard${query}`)));

async function beat(world, winner, loser, options) {
  const { id, path, seats } = await world.startGame([winner, loser], options);
  for (const player of seats) await player.move(id, { type: 'income' });
  ok(await loser.post(`${path}/resign`));
  return id;
}

async function itemsOf(world, ...kinds) {
  const items = [];
  for await (const item of world.store.scan()) if (kinds.includes(item.kind)) items.push(item);
  return items;
}

describe.each(STORE_KINDS)('ratings on %s', (store) => {
  it('count each game once, whatever is repeated or races, and rebuild to the same', async () => {
    const world = await createWorld({ store });
    const [ana, bruno] = await signUp(world, 'Ana', 'Bruno');
    const games = [await beat(world, ana, bruno), await beat(world, ana, bruno), await beat(world, bruno, ana)];
    const endings = await Promise.all(games.map((id) => readHead(world.store, id)));
    await Promise.all([...endings, ...endings].map((commit) => projectResults(world.instance().services, commit)));
    for (const commit of endings) await projectResults(world.services, commit);

    expect(await recordOf(world, ana)).toMatchObject({ rating: { games: 3 }, record: { games: 3, wins: 2 } });
    const board = await leaders(world);
    expect(board.players.map(({ name }) => name).sort()).toEqual(['Ana', 'Bruno']);

    for (const item of await itemsOf(world, 'standing', 'counted', 'leaderboard-entry')) await world.store.delete(item);
    expect((await leaders(world)).players).toEqual([]);
    for (const commit of endings.toReversed()) await projectResults(world.services, commit);
    expect(await leaders(world)).toEqual(board);
  });
});

it('a rated game gives the ratings that OpenSkill does, and an unrated one only a record', async () => {
  const world = await createWorld();
  const [ana, bruno] = await signUp(world, 'Ana', 'Bruno');
  await beat(world, bruno, ana, { rated: false });
  await world.work();
  expect(await recordOf(world, bruno)).toMatchObject({ rating: null, record: { games: 1, wins: 1 } });

  await beat(world, ana, bruno);
  await world.work();
  ok(await ana.patch('/v1/me', { name: 'Ana Maria' }));
  const [[{ mu, sigma }]] = rate([[rating()], [rating()]]);
  const expected = {
    mu: expect.closeTo(mu),
    sigma: expect.closeTo(sigma),
    value: Math.round(1000 + 40 * (mu - 3 * sigma)),
  };
  expect((await leaders(world)).players).toMatchObject([
    { rank: 1, name: 'Ana Maria', rating: expected, record: { games: 2 } },
    { rank: 2, name: 'Bruno' },
  ]);
});

it.each(['standing', 'counted', 'leaderboard-entry', 'wrong totals'])(
  'a repair mends lost or bad items: %s',
  async (kind) => {
    const world = await createWorld();
    const [ana, bruno] = await signUp(world, 'Ana', 'Bruno');
    const games = [await beat(world, ana, bruno), await beat(world, bruno, ana), await beat(world, ana, bruno)];
    await world.work();
    const board = await leaders(world);
    const [totals] = await itemsOf(world, 'standing');
    if (kind === 'wrong totals') await world.store.put({ ...totals, data: { ...totals.data, ...NEWCOMER } });
    for (const item of await itemsOf(world, kind)) await world.store.delete(item);

    await repairStandings(world.services);
    for (const id of games) await projectResults(world.services, await readHead(world.store, id));
    expect(board.players).toHaveLength(2);
    expect(await leaders(world)).toEqual(board);
  },
);

it('a record shows nothing of a game under way', async () => {
  const world = await createWorld();
  const { id, seats } = await world.startGame(2);
  const before = await recordOf(world, seats[0]);
  const { hand } = (await seats[0].view(id)).you;
  const bluffs = { duke: { type: 'tax' }, ambassador: { type: 'exchange' }, captain: { type: 'steal', target: 1 } };
  await seats[0].move(id, Object.entries(bluffs).find(([role]) => !hand.includes(role))[1]);
  await world.work();
  expect(await recordOf(world, seats[0])).toEqual(before);
  ok(await seats[1].post(`/v1/games/${id}/resign`));
  await world.work();
  expect((await recordOf(world, seats[0])).record).toMatchObject({ bluffs: 1, bluffsCaught: 0 });
});

it('a worker that dies at any write, before or after it lands, still counts the game once', async () => {
  const fault = { countdown: Infinity, lands: false };
  const failing = (write) => async (item, condition) => {
    const fails = /^(result|standing|counted|\d{6})/.test(item.sk) && fault.countdown-- === 0;
    const written = (!fails || fault.lands) && (await write(item, condition));
    if (fails) throw new StoreUnavailable('Died');
    return written;
  };
  const world = await createWorld({
    wrapStore: (store) => ({ ...store, put: failing(store.put), delete: failing(store.delete) }),
  });
  const [ana, bruno] = await signUp(world, 'Ana', 'Bruno');
  await beat(world, ana, bruno);
  await world.work();
  // A rated duel writes its result, then four items for each player.
  for (let round = 0; round < 18; round++) {
    Object.assign(fault, { countdown: round >> 1, lands: round % 2 === 1 });
    await beat(world, ana, bruno);
    await world.advance(MINUTE);
    expect(fault.countdown).toBeLessThan(0);
  }
  expect((await leaders(world)).players).toMatchObject([
    { id: ana.id, rating: { games: 19 }, record: { games: 19, wins: 19 } },
    { id: bruno.id, rating: { games: 19 }, record: { games: 19, wins: 0 } },
  ]);
  expect(await itemsOf(world, 'leaderboard-entry')).toHaveLength(2);
});

it('the leaderboard pages through its shards in order, ties and all', async () => {
  const world = await createWorld();
  const players = await signUp(world, ...Array.from({ length: 25 }, (_, index) => `Player ${index}`));
  for (const [index, { id }] of players.entries()) {
    await countGame(world.services, id, 'game', {
      ...NEWCOMER,
      skill: { games: 1, mu: ((index % 9) - 4) * 1e10, precision: 0 },
    });
  }
  const rows = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = await leaders(world, `?limit=7&cursor=${cursor}`);
    rows.push(...page.players);
    cursor = page.next;
  }
  const rankOf = ({ rating: own }) => 1 + rows.filter(({ rating }) => rating.value > own.value).length;
  expect(rows.map(({ rank }) => rank)).toEqual(rows.map(rankOf));
  expect(new Set(rows.map(({ id }) => id)).size).toBe(25);
  expect(rows).toEqual(rows.toSorted((a, b) => b.rating.value - a.rating.value));
  expect(new Set((await itemsOf(world, 'leaderboard-entry')).map(({ pk }) => pk)).size).toBeGreaterThan(2);
  expect((await world.as().get('/v1/leaderboard?cursor=nonsense')).status).toBe(400);
  expect((await world.as().get('/v1/players/nobody')).body.code).toBe('player_not_found');
});

it('a leaderboard entry that was written while its player was being deleted goes with the next reader', async () => {
  const world = await createWorld();
  const playerId = 'deleted000000000';
  const key = leaderboardKey(900, playerId, 1);
  await world.store.put({ ...key, kind: 'leaderboard-entry', rev: 1, data: { playerId, games: 1 } });
  expect(ok(await world.as().get('/v1/leaderboard')).players).toEqual([]);
  expect(await world.store.get(key)).toBeNull();
});

it('a game that ends after its player was erased leaves them no record and no list', async () => {
  const world = await createWorld();
  const { path, seats } = await world.startGame(3);
  await world.work();
  const partition = `player#${seats[0].id}`;
  for (const item of await world.store.query(partition)) await world.store.delete(item);
  for (const player of seats.slice(1)) ok(await player.post(`${path}/resign`));
  await world.advance(4 * DAY);
  expect(await world.store.query(partition)).toEqual([]);
});
