import { expect, it } from 'vitest';
import { DAY } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

async function endedGame(players) {
  const world = await createWorld();
  const game = await world.startGame(players);
  for (const player of game.players.slice(1)) ok(await player.post(`${game.path}/resign`));
  const rematchOf = async (player) => ok(await player.post(`${game.path}/rematch`)).rematchId;
  return { ...game, world, rematchOf };
}

it.each([
  ['was left', (_, asker, id) => asker.post(`/v1/games/${id}/leave`)],
  ['expired', (world) => world.advance(15 * DAY)],
])('gives a fresh lobby when the last one %s, the same to all who ask', async (_, close) => {
  const {
    world,
    players: [ana, bruno, carla],
    rematchOf,
  } = await endedGame(3);
  const first = await rematchOf(ana);
  await close(world, ana, first);
  expect((await bruno.view(first)).status).toBe('abandoned');
  const [second, again] = await Promise.all([bruno, carla].map(rematchOf));
  expect([second === first, again]).toEqual([false, second]);
  expect(await ana.view(second)).toMatchObject({ status: 'lobby', invited: true, seats: [{}, {}] });
});

it('shows the host who is still to come, and lets whoever is left behind watch', async () => {
  const {
    players: [ana, bruno, carla],
    rematchOf,
  } = await endedGame(3);
  const id = await rematchOf(ana);
  await rematchOf(bruno);
  expect((await ana.view(id)).invitees).toEqual([{ playerId: carla.id, name: 'Carla' }]);
  ok(await ana.post(`/v1/games/${id}/start`));
  expect(await rematchOf(carla)).toBe(id);
  expect(await carla.view(id)).toMatchObject({ status: 'playing', you: null, invitees: [], inviteCode: null });
});

it('withdraws the invitation of a player whom the host removes', async () => {
  const {
    world,
    players: [ana, bruno],
    rematchOf,
  } = await endedGame(2);
  const id = await rematchOf(ana);
  expect(ok(await ana.delete(`/v1/games/${id}/players/${bruno.id}`)).invitees).toEqual([]);
  await world.work();
  expect(ok(await bruno.get('/v1/me/games?status=active')).games).toEqual([]);
  expect((await bruno.post(`/v1/games/${id}/join`)).body.code).toBe('removed_by_host');
  expect((await bruno.get(`/v1/games/${id}`)).body).toMatchObject({ code: 'game_not_found', reason: 'barred' });
});

it('invites no deleted account', async () => {
  const {
    world,
    players: [ana, bruno, carla],
    rematchOf,
  } = await endedGame(3);
  ok(await bruno.delete('/v1/me'));
  await world.work();
  expect((await ana.view(await rematchOf(ana))).invitees).toEqual([{ playerId: carla.id, name: 'Carla' }]);
});
