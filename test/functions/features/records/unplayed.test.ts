// Ratings come only from games that were played.
import { expect, it } from 'vitest';
import { DAY } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

const INCOME = { type: 'income' };

async function table(players) {
  const world = await createWorld();
  const game = await world.startGame(players);
  async function ratings() {
    await world.work();
    const seen = await Promise.all(game.seats.map(({ id }) => world.as().get(`/v1/players/${id}`)));
    return seen.map(({ body }) => body.rating?.value ?? null);
  }
  return { ...game, world, ratings, resign: async (seat) => ok(await game.seats[seat].post(`${game.path}/resign`)) };
}

it('rates no game that only one seat played', async () => {
  const { id, seats, resign, ratings } = await table(2);
  await seats[0].move(id, INCOME);
  await resign(1);
  expect(await ratings()).toEqual([null, null]);
});

it('leaves out a seat that never answered, and rates the others', async () => {
  const { id, seats, resign, ratings } = await table(3);
  for (const seat of [0, 1]) await seats[seat].move(id, INCOME);
  await resign(2);
  await resign(1);
  expect(await ratings()).toEqual([1138, 927, null]);
});

it('counts resigning against an absent leader as a loss', async () => {
  const { world, id, seats, resign, ratings } = await table(2);
  await seats[0].move(id, INCOME);
  for (let missed = 0; missed < 2; missed++) {
    await seats[1].move(id, INCOME);
    await world.advance(DAY);
  }
  expect((await resign(1)).endReason).toBe('winner_absent');
  expect(await ratings()).toEqual([1138, 927]);
});
