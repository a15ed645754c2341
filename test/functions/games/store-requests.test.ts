import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../shared/base/time.ts';
import { ok } from '../../support/client.ts';
import { createWorld } from '../../support/world.ts';

const MOVE = ['query commit ×1', 'put commit'];
const TOKEN_READ = 'get token';

/** A world with its rate limits on, which notes each call to the store and how many items a query brought. */
async function notingWorld() {
  const calls = [];
  const noting = ([name, method]) => [
    name,
    async (...args) => {
      const result = await method(...args);
      const found = name === 'query' ? `${result[0]?.kind} ×${result.length}` : (args[0].kind ?? result?.kind);
      calls.push(`${name} ${found}`);
      return result;
    },
  ];
  const wrapStore = (store) => Object.fromEntries(Object.entries(store).map(noting));
  const world = await createWorld({ env: { COUP_RATE_LIMITS: 'on' }, wrapStore });
  const { id, path, seats } = await world.startGame(4);
  // Views come from another instance, so that they warm no cache of the one that takes the moves.
  const other = world.instance();

  /** Exchanges for ever, so the game never ends. Gives the calls of one move. */
  async function move() {
    const { waitingOn } = await other.as(seats[0].token).view(id);
    const player = seats[waitingOn[0].seat];
    const { prompt } = (await other.as(player.token).view(id)).you;
    calls.length = 0;
    const chosen = prompt.kind === 'turn' ? { type: 'exchange' } : prompt.options[0];
    ok(await player.post(`${path}/moves`, { promptId: prompt.id, move: chosen }));
    return [...calls];
  }
  return { world, move };
}

describe('an uncontended move', () => {
  it('reads one commit and writes one', async () => {
    const { move } = await notingWorld();
    for (let count = 0; count < 10; count++) expect(await move()).toEqual(MOVE);
  });

  it("also reads its player's token, at most once a minute", async () => {
    const { world, move } = await notingWorld();
    const twoTurns = async () => {
      const calls = [];
      for (let count = 0; count < 10; count++) calls.push(...(await move()));
      return calls.filter((call) => !MOVE.includes(call));
    };
    for (let minute = 0; minute < 2; minute++) {
      world.clock.time += MINUTE - 1;
      expect(await twoTurns()).toEqual([]);
      world.clock.time += 1;
      expect(await twoTurns()).toEqual(Array(4).fill(TOKEN_READ));
    }
  });
});
