import { describe, expect, it } from 'vitest';
import { lobbyKey } from '../../../../functions/features/lists/public-lobby.ts';
import { ok } from '../../../support/client.ts';
import { STORE_KINDS } from '../../../support/stores.ts';
import { createWorld } from '../../../support/world.ts';

async function allPages(player, path) {
  const ids = [];
  for (let cursor = ''; cursor !== null; ) {
    const { games, next } = ok(await player.get(`${path}&cursor=${cursor}`));
    ids.push(...games.map(({ id }) => id));
    cursor = next;
  }
  return ids;
}

describe.each(STORE_KINDS)('lists on %s', (store) => {
  it('give my nearest deadline first, then other open games, then ended ones, at any page size', async () => {
    const world = await createWorld({ store });
    const [ana, bia] = [await world.signUp('Ana'), await world.signUp('Bia')];
    async function gameAwaiting(player, turnSeconds) {
      world.clock.time += 1000;
      const { id, seats } = await world.startGame([ana, bia], { clock: { turnSeconds } });
      if (seats[0] !== player) await seats[0].move(id, { type: 'income' });
      return id;
    }
    const ids = [];
    for (const [player, seconds] of [
      [ana, 900],
      [ana, 300],
      [bia, 100],
      [ana, 100],
      [bia, 100],
    ])
      ids.push(await gameAwaiting(player, seconds));
    const [later, sooner, theirs, endedFirst, endedLast] = ids;
    for (const id of [endedFirst, endedLast]) {
      world.clock.time += 1000;
      ok(await ana.post(`/v1/games/${id}/resign`));
    }
    const lobby = (await world.openLobby([ana])).id;
    await world.work();

    for (const limit of [1, 2, 4, 6]) {
      expect(await allPages(ana, `/v1/me/games?limit=${limit}`)).toEqual([
        sooner,
        later,
        lobby,
        theirs,
        endedLast,
        endedFirst,
      ]);
    }
    expect(await allPages(ana, '/v1/me/games?awaiting=true&limit=1')).toEqual([sooner, later]);
    await ana.move(sooner, { type: 'income' });
    expect(await allPages(ana, '/v1/me/games?awaiting=true')).toEqual([later]);
  });

  it('give the public games that have a free seat, newest first', async () => {
    const world = await createWorld({ store });
    const players = [await world.signUp('Ana'), await world.signUp('Bia')];
    const open = [];
    for (let index = 0; index < 3; index++) {
      world.clock.time += 1000;
      open.unshift((await world.openLobby(players, { visibility: 'public' })).id);
    }
    await world.openLobby(players);
    await world.openLobby(players, { visibility: 'public', maxPlayers: 2 });
    await world.startGame(players, { visibility: 'public' });
    await world.work();
    for (const limit of [1, 2, 20]) expect(await allPages(world.as(), `/v1/lobby?limit=${limit}`)).toEqual(open);
    expect(ok(await (await world.signUp('Zé')).post(`/v1/games/${open[0]}/join`)).you.seat).toBe(2);
  });
});

it('paging through my games gives each once while their deadlines pass the cursor both ways', async () => {
  const world = await createWorld();
  const [ana, bia] = [await world.signUp('Ana'), await world.signUp('Bia')];
  const tables = [];
  for (const turnSeconds of [60, 600, 700, 800]) {
    const table = await world.startGame([ana, bia], { clock: { turnSeconds } });
    if (table.seats[0] !== ana) await bia.move(table.id, { type: 'income' });
    tables.push(table.id);
  }
  await ana.move(tables[0], { type: 'income' });
  await world.work();
  const first = ok(await ana.get('/v1/me/games?limit=2'));
  await bia.move(tables[0], { type: 'income' });
  await ana.move(tables[1], { type: 'income' });
  await world.work();
  const second = ok(await ana.get(`/v1/me/games?limit=2&cursor=${first.next}`));
  expect([...first.games, ...second.games].map(({ id }) => id)).toEqual([1, 2, 0, 3].map((index) => tables[index]));
  expect(second.next).toBeNull();
});

it('full tables stand before no open one in the public lobby, and come back when a seat is free', async () => {
  const world = await createWorld();
  const [ana, bia] = [await world.signUp('Ana'), await world.signUp('Bia')];
  const options = { visibility: 'public', maxPlayers: 2 };
  const open = await world.openLobby([ana], options);
  const full = [];
  while (full.length < 4) full.push(world.clock.time++ && (await world.openLobby([ana, bia], options)));
  await world.work();
  const firstPage = async () => ok(await ana.get('/v1/lobby?limit=1')).games.map(({ id }) => id);
  expect(await world.store.query('lobby')).toHaveLength(1);

  // As release 1.0 left them.
  for (const { id } of full) {
    const key = lobbyKey(Date.parse((await ana.view(id)).createdAt), id);
    await world.store.put({ ...key, kind: 'lobby-entry', rev: 1, data: {} });
  }
  expect(await firstPage()).toEqual([open.id]);
  expect(await world.store.query('lobby')).toHaveLength(1);
  ok(await bia.post(`${full[1].path}/leave`));
  expect(await firstPage()).toEqual([full[1].id]);
});
