import { expect, it } from 'vitest';
import { PAGE_BYTES } from '../../../../functions/features/account/export.ts';
import { postMessage } from '../../../../functions/features/chat/messages.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

it('pages an export by bytes, and loses no message', async () => {
  const world = await createWorld();
  const ana = await world.signUp('Ana');
  const said = {};
  // A message is about 2 KB, so one of these games needs two pages of its own.
  for (const count of [3, 1100, 0]) {
    const { id } = await world.openLobby([ana]);
    said[id] = Array.from({ length: count }, (_, index) => index + 1);
    for (const seq of said[id]) {
      const message = { id: `m${seq}`, playerId: ana.id, name: 'Ana', text: '🃏'.repeat(500) };
      await postMessage(world.services, id, message, ++world.clock.time);
    }
    world.clock.time++;
  }
  await world.work();

  const [exported, sizes] = [{}, []];
  for (let cursor = ''; cursor !== null; ) {
    const { games, next } = ok(await ana.get(`/v1/me/export?cursor=${cursor}`));
    for (const { game, chat } of games)
      exported[game.id] = [...(exported[game.id] ?? []), ...chat.map(({ seq }) => seq)];
    sizes.push(games.length);
    expect(Buffer.byteLength(JSON.stringify(games))).toBeLessThanOrEqual(PAGE_BYTES + '[]'.length);
    cursor = next;
  }
  expect(exported).toEqual(said);
  expect(sizes).toEqual([1, 1, 2]);
});
