import { expect, test } from 'vitest';
import { createAppKey } from '../../../../functions/identity/app-keys.ts';
import { DAY } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

async function closedServer() {
  const world = await createWorld({ env: { COUP_SIGNUP: 'invite' } });
  const { key } = await createAppKey(world.store, { name: 'Host', factor: 1, createdAt: 0 });
  async function enrol(name) {
    const { token, player } = ok(await world.as().post('/v1/players', { name }, { 'coup-app-key': key }));
    return { ...player, ...world.as(token) };
  }
  async function signUpWith(inviteCode) {
    const { status, body } = await world.as().post('/v1/players', { name: 'Newcomer', inviteCode });
    return body.reason ?? status;
  }
  return { world, signUpWith, players: [await enrol('Ana'), await enrol('Bia'), await enrol('Caio')] };
}

test('a refused invitation says why', async () => {
  const { world, signUpWith, players } = await closedServer();
  expect(await signUpWith()).toBe('invitation_missing');
  expect(await signUpWith('AAAAAAAAAA')).toBe('invitation_unknown');
  const { inviteCode, path } = await world.openLobby(players.slice(0, 1), { maxPlayers: 2 });
  for (let account = 0; account < 4; account++) expect(await signUpWith(inviteCode)).toBe(201);
  expect(await signUpWith(inviteCode)).toBe('invitation_used_up');
  ok(await players[1].post(`${path}/join`, { inviteCode }));
  expect(await signUpWith(inviteCode)).toBe('invitation_without_seat');
});

test('the link of a hand-over admits whoever lost their account, until its owner is back', async () => {
  const { world, signUpWith, players } = await closedServer();
  const { id, path, seats } = await world.startGame(players);
  const [host, , lost] = players;
  await world.advance(6 * DAY);
  await host.view(id);
  const { url, code } = ok(await host.post(`${path}/handovers`, { seat: seats.indexOf(lost) }));
  expect(await signUpWith(url.replace(code, 'A'.repeat(20)))).toBe('invitation_unknown');
  expect(await signUpWith(`(${url.replace('#', '?fbclid=x#')}).`)).toBe(201);
  await lost.view(id);
  expect(await signUpWith(url)).toBe('invitation_unknown');
});
