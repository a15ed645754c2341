import { expect, it } from 'vitest';
import { exportGame, PAGE_BYTES, pageOfExport } from '../../../../shared/export/export.ts';
import { verifyExport } from '../../../../shared/export/index.ts';
import { ok, playOut } from '../../../support/client.ts';
import { endedMatch } from '../../../support/ended-match.ts';
import { createWorld } from '../../../support/world.ts';

it('an ended game exports every hand and the seed, and no orders, zone or invite code', async () => {
  const world = await createWorld();
  const players = [
    await world.signUp('Ana', { timeZone: 'Asia/Tokyo' }),
    await world.signUp('Bruno'),
    await world.signUp('Carla'),
  ];
  const game = await world.startGame(players);
  const { id, path, host, seats, inviteCode } = game;
  const atStart = await Promise.all(seats.map((player) => player.view(id)));
  ok(await host.put(`${path}/orders`, { orders: 'pass_when_not_involved' }));
  expect((await host.get(`${path}/export`)).body.code).toBe('game_not_over');

  await playOut(game);
  const file = ok(await host.get(`${path}/export`));
  expect(verifyExport(file, atStart[0].seedHash).status).toBe('verified');
  expect(file.events).toMatchObject((await host.events(id)).map(({ hand, ...event }) => event));
  expect(file.events.find(({ type }) => type === 'cards_dealt').hands).toEqual(atStart.map(({ you }) => you.hand));
  expect(JSON.stringify(file)).not.toMatch(new RegExp(`${inviteCode}|Tokyo|23:00"|order|involvesMe|answered`, 'i'));

  const stranger = await world.signUp('Davi');
  expect((await stranger.get(`${path}/export`)).status).toBe(404);
  ok(await host.post(`${path}/rematch`));
  const { rematchId } = await host.view(id);
  expect(ok(await world.as().get(`${path}/export?inviteCode=${inviteCode}`))).toEqual(file);

  const rematch = `/v1/games/${rematchId}`;
  for (const player of players) ok(await player.post(`${rematch}/join`, {}));
  ok(await host.post(`${rematch}/start`));
  for (const player of players) ok(await player.post(`${rematch}/resign`));
  const second = ok(await host.get(`${rematch}/export`));
  expect([second.starter, verifyExport(second).status]).toEqual([file.seats[file.winner].playerId, 'verified']);
});

it('a lobby that closed has nothing to export', async () => {
  const world = await createWorld();
  const { path, host } = await world.openLobby(1, { visibility: 'public' });
  ok(await host.post(`${path}/leave`));
  expect((await host.get(`${path}/export`)).body.code).toBe('game_not_started');
});

it('a page of an endless log fits the 6 MB of a Lambda response', () => {
  const whole = exportGame(endedMatch(7, { seats: 10 }).batches);
  const endless = {
    ...whole,
    events: Array(Math.ceil(PAGE_BYTES / 50 / whole.events.length))
      .fill(whole.events)
      .flat(),
  };
  const page = pageOfExport(endless, 0);
  expect(page.next).toBe(page.events.length);
  expect(Buffer.byteLength(JSON.stringify({ body: JSON.stringify(page) }))).toBeLessThan(5_500_000);
});
