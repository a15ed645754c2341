import { expect, test } from 'vitest';
import { HOUR } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

// The world starts on 4 January 2027 at 12:00 UTC.
const ZONES = { 'America/Sao_Paulo': 'Ana', 'Asia/Tokyo': 'Kenji', 'Asia/Kolkata': 'Priya' };

/** Someone with no zone claims tax. Gives the game, and each other player's deadline by name. */
async function taxAcrossZones(world, options, prepare = async () => {}) {
  const players = await Promise.all(Object.entries(ZONES).map(([timeZone, name]) => world.signUp(name, { timeZone })));
  const actor = await world.signUp('Zed');
  const game = await world.startGame([actor, ...players], { clock: { responseSeconds: 43_200 }, ...options });
  await prepare(players);
  for (const player of game.seats.slice(0, game.seats.indexOf(actor))) await player.move(game.id, { type: 'income' });
  await actor.move(game.id, { type: 'tax' });
  const deadlines = async () => {
    const { waitingOn, seats } = await actor.view(game.id);
    return Object.fromEntries(waitingOn.map(({ seat, deadline }) => [seats[seat].name, deadline.slice(5, 16)]));
  };
  return { ...game, players, actor, deadlines };
}

test('each seat has its own deadline, counted in its waking hours, and is timed out at it', async () => {
  const world = await createWorld();
  const { deadlines, actor, id } = await taxAcrossZones(world);
  expect(await deadlines()).toEqual({ Ana: '01-05T00:00', Kenji: '01-05T09:00', Priya: '01-05T09:00' });
  await world.advance(12 * HOUR);
  expect(Object.keys(await deadlines()).sort()).toEqual(['Kenji', 'Priya']);
  const { waitingOn, seats } = await actor.view(id);
  expect(waitingOn.filter(({ asleep }) => asleep).map(({ seat }) => seats[seat].name)).toEqual(['Priya']);
});

test.each([
  ['a game that switches sleep hours off', { sleepHours: false }, '01-05T00:00', '01-05T00:00'],
  ['a clock of under an hour', { clock: { responseSeconds: 3540 } }, '01-04T12:59', '01-04T12:59'],
  ['a clock of an hour', { clock: { responseSeconds: 3600 } }, '01-04T13:00', '01-04T23:30'],
])('%s', async (_, options, Ana, Kenji) => {
  const early = ([, kenji]) => kenji.patch('/v1/me', { sleep: { from: '21:30', to: '08:00' } });
  const { deadlines } = await taxAcrossZones(await createWorld(), options, early);
  expect(await deadlines()).toMatchObject({ Ana, Kenji });
});

test('a new zone applies to later prompts only, and others see no change', async () => {
  const world = await createWorld();
  const { id, seats } = await world.startGame(2);
  const before = await seats[1].view(id);
  for (const player of seats) ok(await player.patch('/v1/me', { timeZone: 'asia/tokyo' }));
  await world.work();
  expect(await seats[1].view(id)).toEqual(before);
  const { waitingOn } = await seats[0].move(id, { type: 'income' });
  expect(waitingOn[0].deadline).toBe('2027-01-06T06:00:00.000Z');
});

test('sleep hours come with a zone, can be switched off, and last 12 hours at most', async () => {
  const ana = await (await createWorld()).signUp('Ana');
  const sleepAfter = async (change) => ok(await ana.patch('/v1/me', change)).sleep;
  expect(await sleepAfter({})).toBeNull();
  expect(await sleepAfter({ timeZone: 'Europe/London' })).toEqual({ from: '23:00', to: '08:00' });
  expect(await sleepAfter({ sleep: { from: '20:00', to: '8:00' } })).toEqual({ from: '20:00', to: '08:00' });
  expect(await sleepAfter({ sleep: null })).toBeNull();
  expect(await sleepAfter({ timeZone: 'Asia/Tokyo' })).toBeNull();
  for (const [change, cause] of [
    [{ sleep: { from: '19:59', to: '08:00' } }, '12 hours'],
    [{ sleep: { from: '25:00', to: '08:00' } }, 'sleep.from'],
    [{ timeZone: 'Mars/Olympus' }, 'IANA'],
  ]) {
    expect(await ana.patch('/v1/me', change)).toMatchObject({
      status: 400,
      body: { detail: expect.stringContaining(cause) },
    });
  }
});

test.each([
  [{}, 86_400, 72_000, 7],
  [{ pace: 'live' }, 90, 45, 0],
  [{ pace: 'relaxed' }, 259_200, 172_800, 7],
  [{ pace: 'live', clock: { turnSeconds: 30 }, awayDays: 1 }, 30, 45, 1],
])('the pace of %j', async (options, turnSeconds, responseSeconds, awayDays) => {
  const world = await createWorld();
  const { id, host } = await world.startGame(2, options);
  const game = await host.view(id);
  expect(game).toMatchObject({ clock: { turnSeconds, responseSeconds }, awayDays });
  expect(Date.parse(game.waitingOn[0].deadline)).toBe(world.clock.time + turnSeconds * 1000);
});
