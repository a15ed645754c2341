import { expect, it, onTestFinished } from 'vitest';
import { RATE_LIMITS } from '../../../functions/platform/rate-limits.ts';
import { DAY } from '../../../shared/base/time.ts';
import { outcome } from '../../support/access.ts';
import { ok } from '../../support/client.ts';
import { createWorld } from '../../support/world.ts';

/** About 10 KB of orders that never answer. */
const longOrders = (actor) =>
  Array(32).fill({
    when: { kind: Array(10).fill('respond_to_block'), action: Array(10).fill('assassinate'), actor },
    then: { type: 'pass' },
  });

async function worldWith(name, max) {
  const shipped = RATE_LIMITS[name].max;
  RATE_LIMITS[name].max = max;
  onTestFinished(() => {
    RATE_LIMITS[name].max = shipped;
  });
  return createWorld({ env: { COUP_RATE_LIMITS: 'on' } });
}

it('caps what is not a move for one player in one game, and nothing else', async () => {
  const world = await worldWith('extras', 4);
  const { id, path, seats } = await world.startGame(2);
  const [first, second] = seats;
  const pause = async (player) => outcome(await player.put(`${path}/away`, { hours: 1 }));
  for (let count = 0; count < 4; count++) await first.put(`${path}/orders`, { orders: longOrders(count % 2) });
  expect([await pause(first), await pause(second)]).toEqual(['rate_limited', 200]);
  expect(outcome(await first.put(`${path}/orders`, { orders: longOrders(0) }))).toBe('rate_limited');
  expect(ok(await first.put(`${path}/orders`, { orders: [] })).orders).toEqual([]);
  ok(await first.delete(`${path}/answers`));
  await first.move(id, { type: 'income' });
  ok(await first.post(`${path}/resign`));

  const lobby = await world.openLobby([second]);
  const join = async () => outcome(await first.post(`${lobby.path}/join`, { inviteCode: lobby.inviteCode }));
  for (let count = 0; count < 4; count++) {
    expect(await join()).toBe(200);
    ok(await first.post(`${lobby.path}/leave`));
  }
  expect(await join()).toBe('rate_limited');
  world.clock.time += DAY;
  expect(await join()).toBe(200);
});

it('bounds what long orders sent with moves can store, at no cost to a rival, and lets the game go on', async () => {
  const world = await worldWith('stored', 300);
  const { id, path, seats } = await world.startGame(2);
  const [flooder, rival] = seats;
  for (let round = 0; round < 9; round++) {
    const send = async (move) => {
      const { prompt } = (await flooder.view(id)).you;
      const along = { orders: longOrders(move.type === 'pass' ? 0 : 1), until: 'game_end' };
      ok(await flooder.post(`${path}/moves`, { promptId: prompt.id, move, ...along }));
    };
    await send({ type: 'steal', target: 1 });
    await rival.move(id, { type: 'pass' });
    await rival.move(id, { type: 'steal', target: 0 });
    await send({ type: 'pass' });
  }
  const commits = await world.store.query(`game#${id}`);
  const long = commits.filter(({ data }) => data.state?.seats[0]?.orders);
  expect(JSON.stringify(long).length).toBeLessThan(1.25 * 300_000);
  expect(ok(await flooder.get(`${path}/orders`)).orders).toEqual([]);

  const elsewhere = world.instance().as(flooder.token);
  const refusals = [await elsewhere.post('/v1/games'), await elsewhere.patch('/v1/me', { name: 'Other' })];
  expect(refusals.map(outcome)).toEqual(['rate_limited', 'rate_limited']);
  expect(refusals[0].body.detail).toContain('kilobytes added to games');
  ok(await rival.put(`${path}/orders`, { orders: longOrders(0) }));
  ok(await elsewhere.post(`${path}/resign`));
  world.clock.time += DAY;
  ok(await flooder.post('/v1/games'));
});
