import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

const [PASS, INCOME, TAX] = ['pass', 'income', 'tax'].map((type) => ({ type }));
const refused = (code) => ({ body: { code } });

/** A game of three in which seat 0 has missed a turn and a claim. It is seat 2's turn. */
async function gameWithAbsentee() {
  const world = await createWorld();
  const game = await world.startGame(3);
  const { id, seats } = game;
  await world.advance(DAY);
  expect((await seats[1].move(id, TAX)).seats[0].absent).toBe(false);
  await seats[2].move(id, PASS);
  await world.advance(12 * HOUR);
  expect((await seats[1].view(id)).seats[0].absent).toBe(true);
  // If the absent seat is the host's own, any other player may issue its link.
  const issuer = game.host === seats[0] ? seats[1] : game.host;
  return { ...game, world, issuer, seconder: seats.slice(1).find((player) => player !== issuer) };
}

test('an absent seat passes at once, has a quarter of the time, and resigns on its third missed turn', async () => {
  const { world, id, seats } = await gameWithAbsentee();
  expect((await seats[2].move(id, TAX)).waitingOn).toMatchObject([{ seat: 1 }]);
  const { waitingOn } = await seats[1].move(id, PASS);
  expect(Date.parse(waitingOn[0].deadline) - world.clock.time).toBe(6 * HOUR);
  await world.advance(6 * HOUR);
  await seats[1].move(id, INCOME);
  expect((await seats[2].move(id, INCOME)).seats[0]).toMatchObject({ influence: 2, missedTurns: 2 });
  await world.advance(6 * HOUR);
  expect(await seats[1].view(id)).toMatchObject({ turn: 1, seats: [{ influence: 0, coins: 0 }, {}, {}] });
});

test('any request of its player ends the absence', async () => {
  const { id, seats } = await gameWithAbsentee();
  expect((await seats[0].view(id)).seats[0].absent).toBe(false);
  expect((await seats[2].move(id, TAX)).waitingOn).toMatchObject([{ seat: 0 }, { seat: 1 }]);
});

test('a game whose last seat standing is absent has no winner', async () => {
  const { path, seats } = await gameWithAbsentee();
  ok(await seats[1].post(`${path}/resign`));
  expect(ok(await seats[2].post(`${path}/resign`))).toMatchObject({ status: 'abandoned', winner: null });
});

test('a link that is issued and seconded moves an absent seat to a new account, in the log', async () => {
  const { world, id, path, seats, issuer, seconder } = await gameWithAbsentee();
  const returner = await world.signUp('Ana again');
  const claim = (code, player = returner) => player.post(`${path}/handovers/claim`, { code });
  const second = (player) => player.post(`${path}/handovers/second`, { seat: 0 });

  expect(await second(seconder)).toMatchObject(refused('handover_refused'));
  const { code } = ok(await issuer.post(`${path}/handovers`, { seat: 0 }));
  expect(await claim(code)).toMatchObject(refused('handover_refused'));
  expect(await second(issuer)).toMatchObject(refused('handover_refused'));
  ok(await second(seconder));
  expect(await claim(code, issuer)).toMatchObject(refused('handover_refused'));
  expect((await claim('WRONGCODE')).status).toBe(404);

  const game = ok(await claim(` ${code.toLowerCase()} `));
  expect(game).toMatchObject({ you: { seat: 0 }, seats: [{ playerId: returner.id, absent: false }, {}, {}] });
  expect(game.you.hand).toHaveLength(2);
  expect(ok(await claim(code))).toEqual(game);
  expect((await claim(code, await world.signUp('Late'))).status).toBe(404);
  expect((await seats[0].get(path)).status).toBe(404);

  const events = await seconder.events(id);
  const told = ['handover_offered', 'handover_seconded', 'seat_handed_over', 'seat_returned'];
  expect(events.slice(-4).map(({ type }) => type)).toEqual(told);
  expect(JSON.stringify(events)).not.toMatch(/code/i);
  await world.work();
  expect(ok(await returner.get('/v1/me/games')).games).toMatchObject([{ id }]);
  expect(ok(await seats[0].get('/v1/me/games')).games).toEqual([]);
});

test('the link dies when the old account returns, and a present seat cannot be offered', async () => {
  const { world, id, path, seats, issuer, seconder } = await gameWithAbsentee();
  const { code } = ok(await issuer.post(`${path}/handovers`, { seat: 0 }));
  ok(await seconder.post(`${path}/handovers/second`, { seat: 0 }));
  await seats[0].view(id);
  expect((await (await world.signUp('Other')).post(`${path}/handovers/claim`, { code })).status).toBe(404);
  expect(await issuer.post(`${path}/handovers`, { seat: 0 })).toMatchObject(refused('handover_refused'));
});

test("only the host issues the link for a guest's seat", async () => {
  const world = await createWorld();
  const { path, players, seats } = await world.startGame(3);
  const [host, guest, lost] = players;
  // Everyone misses two turns, and nobody a third.
  await world.advance(6 * DAY);
  const offer = (player) => player.post(`${path}/handovers`, { seat: seats.indexOf(lost) });
  expect(await offer(guest)).toMatchObject(refused('not_host'));
  expect((await offer(host)).status).toBe(201);
});
