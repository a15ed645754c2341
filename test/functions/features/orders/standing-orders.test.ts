import { expect, test } from 'vitest';
import { gamePartition } from '../../../../functions/platform/store/layout.ts';
import { DAY, HOUR } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

const [PASS, INCOME, TAX] = ['pass', 'income', 'tax'].map((type) => ({ type }));
const STEAL = { type: 'steal', target: 1 };
const BLOCK = { type: 'block', role: 'captain' };
const answering = (then, timing) => [{ when: { kind: 'respond_to_action' }, then, ...(timing && { timing }) }];
const awaited = (game) => game.waitingOn.map(({ seat }) => seat);

test('orders answer for a player who is offline, who can later see what they did', async () => {
  const world = await createWorld();
  const { id, path, seats } = await world.startGame(3);
  const list = ok(await seats[2].put(`${path}/orders`, { orders: 'pass_when_not_involved' }));
  expect(list).toMatchObject({ until: 'game_end', orders: [{ when: { involvesMe: false }, then: PASS }] });
  expect(ok(await seats[2].get(`${path}/orders`))).toEqual(list);

  expect(awaited(await seats[0].move(id, STEAL))).toEqual([1]);
  expect(awaited(await seats[1].move(id, BLOCK))).toEqual([0]);
  const history = async (seat, query = '') => ok(await seats[seat].get(`${path}/orders/history${query}`));
  const { answers } = await history(2);
  expect(answers.map(({ kind }) => kind)).toEqual(['respond_to_action', 'respond_to_block']);
  expect((await seats[0].events(id))[answers[0].seq - 1]).toMatchObject({ type: 'passed', seat: 2 });
  expect((await history(2, `?after=${(await history(2, '?limit=1')).next}`)).answers).toEqual([answers[1]]);
  expect((await history(1)).answers).toEqual([]);
  expect((await seats[2].post(`${path}/moves`, { promptId: answers[0].promptId, move: PASS })).status).toBe(200);
});

test('the worker plays an order with random timing within a quarter of the clock', async () => {
  const world = await createWorld();
  const { id, path, seats } = await world.startGame(2);
  ok(await seats[1].put(`${path}/orders`, { orders: answering(PASS, 'random') }));
  const { version } = await seats[0].move(id, TAX);
  const start = world.clock.time;
  await world.advance(6 * HOUR);
  const [passed] = (await seats[0].events(id)).slice(version);
  expect(passed).toMatchObject({ type: 'passed', seat: 1 });
  expect(Date.parse(passed.at) - start).toBeLessThan(5 * HOUR);
});

test('default orders go into new games, not into those under way', async () => {
  const world = await createWorld();
  const earlier = await world.startGame(2);
  for (const player of earlier.players)
    ok(await player.patch('/v1/me', { defaultOrders: { orders: 'pass_when_not_involved' } }));
  await world.work();
  const later = await world.startGame(earlier.players);
  expect((await later.seats[0].move(later.id, TAX)).turn).toBe(1);
  expect((await earlier.seats[0].move(earlier.id, TAX)).turn).toBe(0);
  expect(ok(await later.host.patch('/v1/me', { defaultOrders: null })).defaultOrders).toBeNull();
});

test('orders sent with a move take effect with it, once, and not if it is refused', async () => {
  const { id, path, seats } = await (await createWorld()).startGame(2);
  const orders = [{ when: { kind: 'respond_to_block' }, then: PASS }];
  const promptId = (await seats[0].view(id)).you.prompt.id;
  const send = (move) => seats[0].post(`${path}/moves`, { promptId, move, orders });
  const held = async () => ok(await seats[0].get(`${path}/orders`)).orders;

  expect([(await send({ type: 'coup', target: 1 })).status, await held()]).toEqual([422, []]);
  expect([(await send(STEAL)).status, await held()]).toEqual([200, orders]);
  expect(await seats[1].move(id, BLOCK)).toMatchObject({ turn: 1 });
  await seats[1].move(id, INCOME);
  expect([(await send(STEAL)).status, await held()]).toEqual([200, []]);
});

test.each([
  [{ orders: [{ when: {}, then: PASS }] }, 'when.kind'],
  [{ orders: [{ when: { kind: 'turn' }, then: PASS }] }, 'can never answer'],
  [{ orders: [{ when: { kind: 'block', holding: 'king' }, then: PASS }] }, 'holding'],
  [{ orders: [{ when: { kind: 'block', involvesme: true }, then: PASS }] }, 'involvesme'],
  [{ orders: 'pass_always' }, 'pass_when_not_involved'],
  [{ orders: Array(33).fill(answering(PASS)[0]) }, '32'],
  [{ orders: [], until: 'tomorrow' }, 'game_end'],
])('bad orders are refused with the cause (%#)', async (body, cause) => {
  const { path, host } = await (await createWorld()).openLobby(1);
  expect(await host.put(`${path}/orders`, body)).toMatchObject({
    status: 400,
    body: { detail: expect.stringContaining(cause) },
  });
});

test('a table of orders with nobody present is abandoned', async () => {
  const world = await createWorld();
  const { id, path, seats } = await world.startGame(3, { visibility: 'public' });
  const orders = [{ when: { kind: 'turn' }, then: TAX }, ...answering(PASS)];
  for (const player of seats) ok(await player.put(`${path}/orders`, { orders, until: 'game_end' }));
  await world.advance(10 * DAY);
  expect(await world.as().view(id)).toMatchObject({ status: 'abandoned', endReason: 'winner_absent', winner: null });
});

/** Runs each script from the same moment of one game, and gives all that seat 1's rivals and a stranger then get. */
async function seenAfter(...scripts) {
  const world = await createWorld();
  const game = await world.startGame(3, { visibility: 'public' });
  const { path, seats } = game;
  const { id: closedPrompt } = (await seats[0].view(game.id)).you.prompt;
  const items = () => world.store.query(gamePartition(game.id), {});
  const kept = (await items()).map(({ sk }) => sk);
  const seen = [];
  for (const script of scripts) {
    const results = [await script(game)];
    for (const other of [seats[0], seats[2], world.as()]) {
      const responses = [
        ...(await Promise.all(
          ['', '/events', '/catch-up', '/orders', '/orders/history'].map((to) => other.get(path + to)),
        )),
        await other.post(`${path}/moves`, { promptId: closedPrompt, move: { type: 'coup', target: 1 } }),
      ];
      results.push(responses.map(({ status, headers, body }) => ({ status, etag: headers.get('etag'), body })));
    }
    expect(results[1][0].etag).toMatch(/^".+"$/);
    seen.push(results);
    for (const item of await items()) if (!kept.includes(item.sk)) await world.store.delete(item);
  }
  return seen;
}

test('holding orders, even one that is waiting for its moment, shows in no view, ETag, event or error', async () => {
  const [without, holding] = await seenAfter(
    ({ id, seats }) => seats[0].move(id, STEAL),
    async ({ id, path, seats }) => {
      for (const orders of ['answer_for_me', [], answering(BLOCK, 'random')])
        ok(await seats[1].put(`${path}/orders`, { orders }));
      return seats[0].move(id, STEAL);
    },
  );
  expect(holding).toEqual(without);
});

test('a block by order looks like a pass in person', async () => {
  const answeredBy = (answer) => async (game) => {
    await game.seats[0].move(game.id, STEAL);
    await answer(game);
  };
  const [inPerson, byOrder, unanswered] = await seenAfter(
    answeredBy(({ id, seats }) => seats[1].move(id, PASS)),
    answeredBy(({ path, seats }) => seats[1].put(`${path}/orders`, { orders: answering(BLOCK) })),
    answeredBy(() => {}),
  );
  expect(byOrder).toEqual(inPerson);
  expect(unanswered).not.toEqual(inPerson);
});
