import { expect, it } from 'vitest';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

it('gives each of my games once when some end between pages', async () => {
  const world = await createWorld();
  const [ana, bruno] = [await world.signUp('Ana'), await world.signUp('Bruno')];
  const ids = [];
  for (let count = 0; count < 10; count++) ids.push((await world.startGame([ana, bruno])).id);
  async function end(gameIds) {
    for (const id of gameIds) ok(await bruno.post(`/v1/games/${id}/resign`));
    await world.advance(1000);
  }
  await end(ids.slice(0, 3));

  let page = ok(await ana.get('/v1/me/games?limit=3'));
  const seen = page.games.map(({ id }) => id);
  await end(seen);
  while (page.next) {
    page = ok(await ana.get(`/v1/me/games?limit=3&cursor=${page.next}`));
    seen.push(...page.games.map(({ id }) => id));
  }
  expect(seen.sort()).toEqual(ids.sort());
});
