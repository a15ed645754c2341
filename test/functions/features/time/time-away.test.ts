import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld, START } from '../../../support/world.ts';

const hoursIn = (timestamp) => (Date.parse(timestamp) - START) / HOUR;
const deadlines = (game) => game.waitingOn.map(({ deadline }) => hoursIn(deadline));
const refused = (code) => ({ body: { code } });

test('time away pauses an open clock, in view of the others, and it runs out after the pause', async () => {
  const world = await createWorld();
  const { id, path, seats } = await world.startGame(3);
  await world.advance(4 * HOUR);
  ok(await seats[0].put(`${path}/away`, { hours: 48 }));
  const game = await seats[1].view(id);
  expect([deadlines(game), hoursIn(game.seats[0].awayUntil), game.seats[0].awayHoursLeft]).toEqual([[72], 52, 120]);
  await world.advance(68 * HOUR - 1);
  expect(await seats[1].view(id)).toMatchObject({ turn: 0, seats: [{ awayUntil: null }, {}, {}] });
  await world.advance(1);
  expect((await seats[1].view(id)).turn).toBe(1);
});

test('it holds back prompts that open later, for that seat only', async () => {
  const { id, path, seats } = await (await createWorld()).startGame(3);
  ok(await seats[2].put(`${path}/away`, { hours: 24 }));
  expect(deadlines(await seats[0].move(id, { type: 'tax' }))).toEqual([20, 44]);
});

test('coming back early restarts the clock and returns the whole hours left', async () => {
  const world = await createWorld();
  const { path, seats } = await world.startGame(2);
  ok(await seats[0].put(`${path}/away`, { hours: 48 }));
  await world.advance(90 * MINUTE);
  const game = ok(await seats[0].delete(`${path}/away`));
  expect([deadlines(game), game.seats[0].awayUntil, game.seats[0].awayHoursLeft]).toEqual([[25.5], null, 166]);
  expect(ok(await seats[0].delete(`${path}/away`))).toEqual(game);
});

test('a repeated request for time away is charged once, even when it takes the whole bank', async () => {
  const world = await createWorld();
  const { path, seats } = await world.startGame(2, { awayDays: 1 });
  const first = ok(await seats[0].put(`${path}/away`, { hours: 24 }));
  await world.advance(2000);
  expect(ok(await seats[0].put(`${path}/away`, { hours: 24 }))).toEqual(first);
  expect(await seats[1].put(`${path}/away`, { hours: 25 })).toMatchObject(refused('away_bank_exceeded'));
});

test('a gift extends an open prompt, once for each key, up to 14 days a seat', async () => {
  const { id, path, seats } = await (await createWorld()).startGame(3);
  const give = (by, seat, days, key) =>
    seats[by].post(`${path}/gifts`, { seat, seconds: (days * DAY) / 1000 }, key && { 'idempotency-key': key });
  for (const _ of [1, 2]) expect(deadlines(ok(await give(1, 0, 10, 'first')))).toEqual([11 * 24]);
  expect(await give(2, 0, 5)).toMatchObject({
    body: { code: 'gift_refused', detail: expect.stringContaining('4 days') },
  });
  expect(deadlines(ok(await give(2, 0, 4)))).toEqual([15 * 24]);
  expect(await give(0, 1, 1)).toMatchObject(refused('gift_refused'));
  expect((await give(0, 9, 1)).body.detail).toContain('no seat 9');

  await seats[0].move(id, { type: 'income' });
  expect(await give(1, 1, 1)).toMatchObject(refused('gift_refused'));
  expect((await seats[2].events(id)).filter(({ type }) => type === 'time_given')).toMatchObject([{ by: 1 }, { by: 2 }]);
});

test('watchers and lobbies have no clocks to change', async () => {
  const world = await createWorld();
  const [lobby, game] = [await world.openLobby(1), await world.startGame(2, { visibility: 'public' })];
  expect(await lobby.host.put(`${lobby.path}/away`, { hours: 1 })).toMatchObject(refused('game_not_started'));
  expect(await lobby.host.post(`${game.path}/gifts`, { seat: 0, seconds: 60 })).toMatchObject(refused('not_seated'));
});
