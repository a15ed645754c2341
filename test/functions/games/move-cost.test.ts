import { expect, it } from 'vitest';
import { postMessage } from '../../../functions/features/chat/messages.ts';
import { changeGame } from '../../../functions/games/change-game.ts';
import { answer, openPrompt } from '../../../shared/match/index.ts';
import { ok } from '../../support/client.ts';
import { createWorld } from '../../support/world.ts';

/** Notes each call with the bytes that went to the store and came back. */
const metered = (calls) => (store) =>
  new Proxy(store, {
    get:
      (_, method) =>
      async (...args) => {
        const result = await store[method](...args);
        calls.push({ method, bytes: JSON.stringify([args, result]).length });
        return result;
      },
  });

it('asks no more of the store for a move after 400 moves and 300 messages than at the start', async () => {
  const calls = [];
  const world = await createWorld({ wrapStore: metered(calls) });
  const { id, path, seats } = await world.startGame(2);

  // Two players can steal from each other for ever.
  async function playTurns(count) {
    for (let turn = 0; turn < count; turn++) {
      const [actor, target] = [turn % 2, 1 - (turn % 2)];
      await changeGame(world.services, id, (change) => void answer(change, actor, { type: 'steal', target }, 'player'));
      await changeGame(world.services, id, (change) => void answer(change, target, { type: 'pass' }, 'player'));
    }
  }
  async function costOf(request) {
    calls.length = 0;
    await request();
    return { methods: calls.map(({ method }) => method), bytes: calls.reduce((sum, { bytes }) => sum + bytes, 0) };
  }
  async function measureRound() {
    const sent = { promptId: (await seats[0].view(id)).you.prompt.id, move: { type: 'steal', target: 1 } };
    const send = async () => ok(await seats[0].post(`${path}/moves`, sent));
    const move = await costOf(send);
    await seats[1].move(id, { type: 'pass' });
    await seats[1].move(id, { type: 'steal', target: 0 });
    await seats[0].move(id, { type: 'pass' });
    return { move, send };
  }

  await playTurns(2);
  const early = await measureRound();
  await playTurns(10);
  const earlyRepeat = await costOf(early.send);
  await playTurns(190);
  for (let message = 0; message < 300; message++) {
    const said = { id: `message ${message}`, playerId: seats[0].id, name: 'Ana', text: 'x'.repeat(500) };
    await postMessage(world.services, id, said, ++world.clock.time);
  }
  const late = await measureRound();
  const lateRepeat = await costOf(early.send);

  const { match } = await changeGame(world.services, id);
  expect([match.game.turnNumber, openPrompt(match, 0).kind]).toEqual([207, 'turn']);
  expect([late.move.methods, lateRepeat.methods]).toEqual([early.move.methods, earlyRepeat.methods]);
  // Counters gain a digit or two.
  expect(late.move.bytes).toBeLessThan(early.move.bytes * 1.02);
  expect(lateRepeat.bytes).toBeLessThan(earlyRepeat.bytes * 1.02);
});
