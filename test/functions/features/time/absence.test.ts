import { expect, test } from 'vitest';
import { changeUnsettled } from '../../../../functions/games/change-game.ts';
import { DAY, HOUR, MINUTE } from '../../../../shared/base/time.ts';
import { makeUpForOutage } from '../../../../shared/match/index.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';
import { listen, notifyingWorld } from '../notify/table.ts';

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
  await world.advance(20 * HOUR);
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
  world.clock.time += DAY - 1;
  expect(await claim(code)).toMatchObject({ body: { code: 'handover_refused', reason: 'handover_too_soon' } });
  world.clock.time += 1;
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
  expect(events.map(({ type }) => type).filter((type) => told.includes(type))).toEqual(told);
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
  const { id, path, players, seats } = await world.startGame(3);
  const [host, guest, lost] = players;
  // Everyone misses two turns, and nobody a third.
  await world.advance(6 * DAY);
  await host.view(id);
  const offer = (player) => player.post(`${path}/handovers`, { seat: seats.indexOf(lost) });
  expect(await offer(guest)).toMatchObject(refused('not_host'));
  expect((await offer(host)).status).toBe(201);
});

test('a program that says it is unattended reads a game without ending the absence', async () => {
  const { path, seats } = await gameWithAbsentee();
  for (const rest of ['', '/events', '/catch-up', '/plan'])
    ok(await seats[0].get(path + rest, { 'Coup-Unattended': 'true' }));
  expect(ok(await seats[1].get(path)).seats[0].absent).toBe(true);
});

/** A game of four in which one guest has left orders and gone absent. */
async function gameWithLostGuest() {
  const world = await notifyingWorld();
  const game = await world.startGame(4);
  const [host, guest, other, lost] = game.players;
  ok(
    await lost.put(`${game.path}/orders`, {
      orders: [
        { when: { kind: 'turn' }, then: INCOME },
        { when: { kind: 'verdict' }, then: { type: 'return' } },
      ],
      until: 'game_end',
    }),
  );
  const seat = game.seats.indexOf(lost);
  /** The others take income until `isDone`. */
  async function playUntil(isDone) {
    for (let view = await guest.view(game.id); !isDone(view); view = await guest.view(game.id)) {
      const [{ seat: awaited, deadline }] = view.waitingOn;
      if (awaited === seat) await world.advance(Date.parse(deadline) - world.clock.time);
      else await game.seats[awaited].move(game.id, INCOME);
    }
  }
  await playUntil(({ seats }) => seats[seat].absent);
  return { ...game, world, host, guest, other, lost, seat, playUntil };
}

test('a hand-over needs a seconder in play, outlasts missed turns, and shows none of the old orders', async () => {
  const { world, path, host, guest, other, seat, playUntil } = await gameWithLostGuest();
  const { code } = ok(await host.post(`${path}/handovers`, { seat }));
  const offeredAt = world.clock.time;
  ok(await other.post(`${path}/resign`));
  expect((await other.post(`${path}/handovers/second`, { seat })).body.reason).toBe('handover_seconder_out');
  ok(await guest.post(`${path}/handovers/second`, { seat }));
  await playUntil(() => world.clock.time >= offeredAt + DAY);

  const returner = await world.signUp('Again');
  const game = ok(await returner.post(`${path}/handovers/claim`, { code }));
  expect([game.you.hand.length, game.you.hasOrders]).toEqual([2, false]);
  expect(ok(await returner.get(`${path}/orders/history`)).answers).toEqual([]);

  for (const player of [host, guest]) ok(await player.post(`${path}/resign`));
  const { rematchId, rated } = ok(await returner.post(`${path}/rematch`));
  expect([rated, (await returner.view(rematchId)).rated]).toEqual([false, true]);
});

test('a host who deletes their account leaves the game a host who can issue the link', async () => {
  const { world, id, path, host, guest, other, seat } = await gameWithLostGuest();
  ok(await host.delete('/v1/me'));
  await world.work();
  const heirId = (await guest.view(id)).host;
  const heir = [guest, other].find((player) => player.id === heirId);
  expect((await heir.post(`${path}/handovers`, { seat })).status).toBe(201);
});

test("the seat's owner is told of a hand-over, and of how to stop it", async () => {
  const { world, path, host, lost, seat } = await gameWithLostGuest();
  await world.work();
  const phone = await listen(lost, 'ntfy');
  ok(await host.post(`${path}/handovers`, { seat }));
  await world.advance(MINUTE);
  expect(phone.bodies()).toMatchObject([
    {
      title: expect.stringContaining('Your seat is being handed over'),
      message: expect.stringContaining('open the game within a day'),
    },
  ]);
});

test("an outage does not use up the owner's day", async () => {
  const { world, id, path, host, guest, seat } = await gameWithLostGuest();
  const { code } = ok(await host.post(`${path}/handovers`, { seat }));
  ok(await guest.post(`${path}/handovers/second`, { seat }));
  const outage = { from: world.clock.time, to: world.clock.time + 25 * HOUR };
  world.clock.time = outage.to;
  await changeUnsettled(world.services, id, (change) => makeUpForOutage(change, outage));
  const claimed = await (await world.signUp('Again')).post(`${path}/handovers/claim`, { code });
  expect(claimed.body.reason).toBe('handover_too_soon');
});
