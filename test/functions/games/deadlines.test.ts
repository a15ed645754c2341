import { describe, expect, it } from 'vitest';
import { JOBS, PROJECTIONS } from '../../../functions/app/work.ts';
import { readCommits, readHead } from '../../../functions/games/log.ts';
import { wakeKey } from '../../../functions/games/wake.ts';
import { PARKED, runDue } from '../../../functions/platform/due-work.ts';
import { DAY, HOUR, toTimestamp } from '../../../shared/base/time.ts';
import { ok, playOut } from '../../support/client.ts';
import { STORE_KINDS } from '../../support/stores.ts';
import { createWorld, START } from '../../support/world.ts';

const stored = async (world, { id }) => (await readHead(world.store, id)).state;

describe.each(STORE_KINDS)('deadlines on %s', (store) => {
  it('are played by the worker on time, also when a shorter clock follows a longer one', async () => {
    const world = await createWorld({ store });
    const table = await world.startGame(3, { clock: { turnSeconds: 86_400, responseSeconds: 600 } });
    await world.advance(HOUR);
    await table.seats[0].move(table.id, { type: 'tax' });
    await world.advance(600_000 - 1);
    expect((await stored(world, table)).game.seats[0].coins).toBe(2);
    await world.advance(1);
    expect((await stored(world, table)).game).toMatchObject({ turn: 1, seats: [{ coins: 5 }, {}, {}] });
  });

  it('end a game that nobody plays, and leave no work behind', async () => {
    const world = await createWorld({ store });
    const table = await world.startGame(3);
    await world.advance(30 * DAY);
    expect(await stored(world, table)).toMatchObject({
      status: 'abandoned',
      end: { winner: null, reason: 'winner_absent' },
    });
    expect(await world.store.get(wakeKey(table.id))).toBeNull();
  });
});

it('settles an overdue deadline on a request, and gives the next prompt its full time', async () => {
  const world = await createWorld();
  const table = await world.startGame(3);
  world.clock.time += 10 * DAY;
  expect(await table.seats[2].view(table.id)).toMatchObject({
    seats: [{ coins: 3 }, { coins: 2 }, { coins: 2 }],
    waitingOn: [{ seat: 1, kind: 'turn', deadline: toTimestamp(START + 11 * DAY) }],
  });
});

it('projects the same lists and loses no deadline when commits are handled backwards and twice', async () => {
  const world = await createWorld();
  const table = await world.startGame(4, { visibility: 'public', clock: { turnSeconds: 600, responseSeconds: 600 } });
  const game = await playOut(table, { maxMoves: 9 });
  const commits = [];
  for await (const commit of readCommits(world.store, table.id)) commits.unshift(commit);
  for (const commit of [...commits, ...commits])
    await Promise.all(PROJECTIONS.map((react) => react(world.services, commit)));

  for (const [seat, player] of table.seats.entries()) {
    const awaited = game.waitingOn.some((waiting) => waiting.seat === seat);
    expect(ok(await player.get('/v1/me/games?awaiting=true')).games).toHaveLength(awaited ? 1 : 0);
  }
  expect(await world.store.query('lobby')).toEqual([]);
  expect((await world.store.get(wakeKey(table.id))).due).toBeLessThanOrEqual(Date.parse(game.waitingOn[0].deadline));
});

it('puts off failing work, parks it in the end, and holds up no other game', async () => {
  const world = await createWorld();
  const table = await world.startGame(2);
  const broken = wakeKey('0000000000000000');
  await world.store.put({ ...broken, kind: 'wake', rev: 1, data: {}, due: START });
  await world.advance(DAY);
  expect((await stored(world, table)).game.turn).toBe(1);
  expect(await runDue(world.services, JOBS, broken)).toEqual({ status: 'early', due: PARKED });
  expect(world.logLines.filter((line) => line.includes('work parked'))).toHaveLength(1);
});
