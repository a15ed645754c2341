import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { DICTIONARY } from '../../../../functions/platform/store/dictionary.ts';
import { toAttributes } from '../../../../functions/platform/store/dynamo-items.ts';
import { playOut } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

it('never changes the dictionary, without which stored items cannot be read', () => {
  expect(createHash('sha256').update(DICTIONARY).digest('hex')).toBe(
    '8207f57b7a0339f9428f128bca239f5c8f214d1fd1a6042d824c7dc2febc716f',
  );
});

it('fits the commits of a four-player game in one write unit', async () => {
  const world = await createWorld();
  const game = await world.startGame(4);
  await playOut(game, { maxMoves: 20 });
  const bytesOf = (item) =>
    Object.entries(toAttributes(item)).reduce(
      (sum, [name, { S, N, B }]) => sum + name.length + (S ?? N ?? B).length,
      0,
    );
  const commits = await world.store.query(`game#${game.id}`, { to: 'd' });
  expect(Math.max(...commits.map(bytesOf))).toBeLessThanOrEqual(1024);
});
