// Who gets into a game, under what name, and how that is taken back.
import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

describe('a live lobby', () => {
  it('starts only once everyone has looked of late', async () => {
    const world = await createWorld();
    const {
      path,
      host,
      players: [, bruno, carla],
    } = await world.openLobby(3, { pace: 'live' });
    ok(await host.post(`${path}/bots`));
    await world.advance(5 * MINUTE);
    const missing = async () => (await host.post(`${path}/start`)).body.playerIds;
    expect(await missing()).toEqual([bruno.id, carla.id]);
    ok(await bruno.get(path));
    ok(await carla.get(path, { 'Coup-Unattended': 'true' }));
    expect(await missing()).toEqual([carla.id]);
    ok(await carla.get('/v1/me/games'));
    expect(ok(await host.post(`${path}/start`)).status).toBe('playing');
  });

  it('is the only kind that asks that', async () => {
    const world = await createWorld();
    const { path, host } = await world.openLobby(2);
    await world.advance(72 * HOUR);
    expect(ok(await host.post(`${path}/start`)).status).toBe('playing');
  });
});

describe('an invite code', () => {
  it('opens nothing to a removed player, after the start too', async () => {
    const {
      path,
      host,
      inviteCode,
      players: [, , carla],
    } = await (await createWorld()).openLobby(3);
    ok(await host.delete(`${path}/players/${carla.id}`));
    ok(await host.post(`${path}/start`));
    expect((await carla.get(`${path}/chat?inviteCode=${inviteCode}`)).body.reason).toBe('barred');
  });

  it('can be replaced by the host alone, which shuts out a new account too', async () => {
    const world = await createWorld();
    const {
      path,
      host,
      inviteCode: old,
      players: [, bruno],
    } = await world.openLobby(2);
    expect((await bruno.post(`${path}/invite-code`)).body.code).toBe('not_host');
    const { inviteCode } = ok(await host.post(`${path}/invite-code`));
    const other = await world.signUp('Other');
    const tries = [
      other.get(`/v1/invites/${old}`),
      other.get(`${path}/chat?inviteCode=${old}`),
      other.post(`${path}/join`, { inviteCode: old }),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([404, 404, 404]);
    expect(ok(await other.get(`/v1/invites/${inviteCode}`)).joinable).toBe(true);
    expect(ok(await other.post(`${path}/join`, { inviteCode })).seats).toHaveLength(3);
  });

  it('admits newcomers to an invitation-only server only for a free seat, and only so many', async () => {
    const world = await createWorld();
    const [open, started] = [await world.openLobby(1, { maxPlayers: 2 }), await world.startGame(2)];
    const full = await world.openLobby(2, { maxPlayers: 2 });
    Object.assign(world.services.settings, { signup: 'invite' });
    const signUp = async ({ inviteCode }) => (await world.as().post('/v1/players', { name: 'New', inviteCode })).status;
    expect([await signUp(started), await signUp(full)]).toEqual([403, 403]);
    expect((await Promise.all(Array.from({ length: 6 }, () => signUp(open)))).sort()).toEqual([
      201, 201, 201, 201, 403, 403,
    ]);
    expect(await signUp(ok(await open.host.post(`${open.path}/invite-code`)))).toBe(201);
  });
});

describe('names at one table', () => {
  async function lobbyOf(names) {
    const world = await createWorld();
    const players = [];
    for (const name of names) players.push(await world.signUp(name));
    const lobby = await world.openLobby(players);
    return { ...lobby, world, names: async () => (await lobby.host.view(lobby.id)).seats.map(({ name }) => name) };
  }

  it.each([
    [
      ['Ana', 'Ana', 'ana', 'Ana 2'],
      ['Ana', 'Ana 2', 'ana 3', 'Ana 2 2'],
    ],
    [
      ['André', 'Andre', '\u0410ndré.', 'An\u200bdré'],
      ['André', 'Andre 2', '\u0410ndré. 3', 'An\u200bdré 4'],
    ],
    [
      ['Ilo', 'llo', '🙂', '🙃'],
      ['Ilo', 'llo 2', '🙂', '🙃'],
    ],
    [
      ['You', 'Você', 'duke', 'Condessa', '(deleted)'],
      ['“You”', '“Você”', '“duke”', '“Condessa”', '“(deleted)”'],
    ],
  ])('sets %j apart', async (given, shown) => {
    expect(await (await lobbyOf(given)).names()).toEqual(shown);
  });

  it('stay apart through renames, which say whose they are, and in chat', async () => {
    const {
      world,
      id,
      path,
      players: [ana, bia],
      names,
    } = await lobbyOf(['Ana', 'Bia']);
    ok(await bia.patch('/v1/me', { name: 'Ana' }));
    ok(await bia.patch('/v1/me', { timeZone: 'Asia/Tokyo' }));
    await world.work();
    expect(await names()).toEqual(['Ana', 'Ana 2']);
    expect(ok(await bia.post(`${path}/chat`, { text: 'Hi' })).name).toBe('Ana 2');
    expect(ok(await bia.get('/v1/me')).name).toBe('Ana');
    ok(await bia.delete('/v1/me'));
    await world.work();
    expect((await ana.events(id)).filter(({ type }) => type === 'player_renamed')).toMatchObject([
      { formerName: 'Bia', name: 'Ana 2' },
      { formerName: 'Ana 2', deleted: true },
    ]);
  });
});
