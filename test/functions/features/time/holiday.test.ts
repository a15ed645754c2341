import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, toTimestamp } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld, START } from '../../../support/world.ts';

const [PASS, INCOME, TAX] = ['pass', 'income', 'tax'].map((type) => ({ type }));
const at = (time) => toTimestamp(START + time);
const AWAY = '/v1/me/away';

it('pauses every game, those that start during it too, and each pays from its own bank', async () => {
  const world = await createWorld();
  const running = await world.startGame(2);
  const [traveller, other] = running.seats;
  const lobby = await world.openLobby([other, traveller], { awayDays: 2 });
  const { away } = ok(await traveller.put(AWAY, { until: at(4 * DAY) }));
  expect(away).toEqual({ from: at(0), until: at(4 * DAY), passWhenNotInvolved: false });
  const seatIn = async ({ id }) => (await other.view(id)).seats.find(({ playerId }) => playerId === traveller.id);
  expect(await seatIn(running)).toMatchObject({ awayUntil: at(4 * DAY), awayHoursLeft: 72 });
  expect(await seatIn(lobby)).toMatchObject({ awayUntil: at(4 * DAY), awayHoursLeft: 48 });

  await world.advance(DAY);
  ok(await other.post(`${lobby.path}/start`));
  expect(await seatIn(lobby)).toMatchObject({ awayUntil: at(3 * DAY), awayHoursLeft: 0 });
  const later = await world.startGame([other, traveller]);
  expect(await seatIn(later)).toMatchObject({ awayUntil: at(4 * DAY), awayHoursLeft: 96 });
  await world.advance(3 * DAY);
  expect(await seatIn(running)).toMatchObject({ awayUntil: null, missedTurns: 0 });
  expect(ok(await traveller.get('/v1/me')).away).toBeNull();
});

it.each([
  ['on time', (world) => world.advance(30 * HOUR)],
  ['though the worker is late', (world) => Object.assign(world.clock, { time: START + 30 * HOUR })],
])('set ahead, tells nobody, and stops the clock at its start %s', async (_, wait) => {
  const world = await createWorld();
  const { id, seats } = await world.startGame(2);
  const before = await seats[1].view(id);
  ok(await seats[0].put(AWAY, { from: at(10 * HOUR), until: at(3 * DAY) }));
  expect(await seats[1].view(id)).toEqual(before);
  await wait(world);
  expect((await seats[1].view(id)).waitingOn).toMatchObject([{ seat: 0, deadline: at(3 * DAY + 14 * HOUR) }]);
});

it('saves no deadline that came before it', async () => {
  const world = await createWorld();
  const { id, seats } = await world.startGame(2);
  ok(await seats[0].put(AWAY, { from: at(25 * HOUR), until: at(3 * DAY) }));
  world.clock.time += 26 * HOUR;
  expect((await seats[1].view(id)).seats[0]).toMatchObject({ missedTurns: 1, awayUntil: at(3 * DAY) });
});

it('is safe to repeat, can be lengthened, and gives back what is unused when it is ended', async () => {
  const world = await createWorld();
  const { id, seats } = await world.startGame(2);
  ok(await seats[0].put(AWAY, { until: at(2 * DAY) }));
  const { version } = await seats[1].view(id);
  await world.advance(10 * MINUTE);
  ok(await seats[0].put(AWAY, { until: at(2 * DAY), passWhenNotInvolved: true }));
  expect((await seats[1].view(id)).version).toBe(version);
  ok(await seats[0].put(AWAY, { until: at(5 * DAY) }));
  expect((await seats[1].view(id)).seats[0].awayUntil).toBe(at(5 * DAY));
  await world.advance(50 * MINUTE);
  expect(ok(await seats[0].delete(AWAY)).away).toBeNull();
  expect(await seats[1].view(id)).toMatchObject({
    seats: [{ awayUntil: null, awayHoursLeft: 165 }, {}],
    waitingOn: [{ deadline: at(25 * HOUR) }],
  });
});

it('does not pause again a game that its player came back to', async () => {
  const world = await createWorld();
  const { id, path, seats } = await world.startGame(2);
  ok(await seats[0].put(AWAY, { until: at(2 * DAY) }));
  ok(await seats[0].delete(`${path}/away`));
  ok(await seats[0].patch('/v1/me', { name: 'Back' }));
  await world.advance(HOUR);
  expect((await seats[1].view(id)).seats[0].awayUntil).toBeNull();
});

it('passes for a bystander if asked to, only while it lasts and until that is turned off', async () => {
  const world = await createWorld();
  const { id, path, seats } = await world.startGame(4);
  for (const seat of [2, 3]) ok(await seats[seat].put(AWAY, { until: at(2 * HOUR), passWhenNotInvolved: true }));
  expect(ok(await seats[3].delete(`${path}/answers`)).you.answersAhead).toBe(false);
  const awaited = ({ waitingOn }) => waitingOn.map(({ seat }) => seat);
  expect(awaited(await seats[0].move(id, TAX))).toEqual([1, 3]);
  for (const seat of [1, 3]) await seats[seat].move(id, PASS);
  expect(awaited(await seats[1].move(id, { type: 'steal', target: 2 }))).toEqual([0, 2, 3]);
  for (const seat of [0, 2, 3]) await seats[seat].move(id, PASS);
  await seats[2].move(id, INCOME);
  await world.advance(2 * HOUR);
  expect(awaited(await seats[3].move(id, TAX))).toEqual([0, 1, 2]);
});

it.each([
  [{ until: at(-1) }, 'until'],
  [{ from: at(2 * DAY), until: at(DAY) }, 'until'],
  [{ until: at(91 * DAY) }, 'until'],
  [{ from: at(400 * DAY), until: at(401 * DAY) }, 'from'],
  [{ until: 'next week' }, 'until'],
])('refuses %j, naming the field', async (body, field) => {
  const ana = await (await createWorld()).signUp('Ana');
  expect((await ana.put(AWAY, body)).body).toMatchObject({ code: 'invalid_request', errors: [{ field }] });
});
