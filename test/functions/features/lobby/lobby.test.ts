import { describe, expect, it } from 'vitest';
import { DAY } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

const names = (game) => game.seats.map(({ name }) => name);
const codeOf = async (answer) => (await answer).body.code;

describe('a new game', () => {
  it('has the defaults, and its creator seated as host', async () => {
    const ana = await (await createWorld()).signUp('Ana');
    expect(await ana.post('/v1/games')).toMatchObject({
      status: 201,
      body: {
        status: 'lobby',
        host: ana.id,
        rules: { preset: 'house', anyoneBlocks: true },
        clock: { turnSeconds: 86_400, responseSeconds: 72_000 },
        maxPlayers: 6,
        visibility: 'private',
        seats: [{ seat: 0, playerId: ana.id, bot: false }],
        you: { seat: 0, hand: [], prompt: null },
      },
    });
  });

  it('takes its invite code in any case, with spaces or hyphens, and seats a player once', async () => {
    const world = await createWorld();
    const { id, path, inviteCode } = await world.openLobby(1);
    const bia = await world.signUp('Bia');
    const typed =
      ` ${inviteCode.slice(0, 3).toLowerCase()}-${inviteCode.slice(3, 7)} ${inviteCode.slice(7)} `.replaceAll('0', 'o');
    expect(ok(await world.as().get(`/v1/invites/${encodeURIComponent(typed)}`))).toMatchObject({
      gameId: id,
      hostName: 'Ana',
      joinable: true,
    });
    const joined = ok(await bia.post(`${path}/join`, { inviteCode: typed }));
    expect(ok(await bia.post(`${path}/join`, { inviteCode }))).toEqual(joined);
    expect(names(joined)).toEqual(['Ana', 'Bia']);
    expect(await codeOf(bia.get('/v1/invites/AAAAAAAAAA'))).toBe('invite_not_found');
  });

  it('is started by its host alone, with two players or more, and then takes nobody', async () => {
    const world = await createWorld();
    const { host, path, inviteCode } = await world.openLobby(1);
    const [bia, caio] = [await world.signUp('Bia'), await world.signUp('Caio')];
    expect(await codeOf(host.post(`${path}/start`))).toBe('not_enough_players');
    ok(await bia.post(`${path}/join`, { inviteCode }));
    expect(await codeOf(bia.post(`${path}/start`))).toBe('not_host');
    const started = ok(await host.post(`${path}/start`));
    expect(ok(await host.post(`${path}/start`))).toEqual(started);
    expect(await codeOf(caio.post(`${path}/join`, { inviteCode }))).toBe('game_started');
    expect(await codeOf(bia.post(`${path}/leave`))).toBe('game_started');
  });

  it('passes to the next player when its host leaves, and is abandoned by the last', async () => {
    const { players, path } = await (await createWorld()).openLobby(2);
    const [ana, bruno] = players;
    ok(await ana.post(`${path}/bots`, { level: 'easy' }));
    expect(ok(await ana.post(`${path}/leave`))).toMatchObject({ host: bruno.id, you: null, inviteCode: null });
    expect(ok(await ana.get('/v1/me/games')).games).toEqual([]);
    expect(ok(await bruno.post(`${path}/leave`))).toMatchObject({ status: 'abandoned', endReason: 'lobby_empty' });
  });

  it('lets its host remove a player for good', async () => {
    const { players, path, inviteCode } = await (await createWorld()).openLobby(3);
    const [ana, bruno, carla] = players;
    expect(await codeOf(carla.delete(`${path}/players/${bruno.id}`))).toBe('not_host');
    expect(names(ok(await ana.delete(`${path}/players/${bruno.id}`)))).toEqual(['Ana', 'Carla']);
    expect(await codeOf(bruno.post(`${path}/join`, { inviteCode }))).toBe('removed_by_host');
  });

  it('expires after 14 days with no request arriving', async () => {
    const world = await createWorld();
    const { id, host } = await world.openLobby(2, { visibility: 'public' });
    await world.advance(14 * DAY - 1);
    expect(ok(await host.get('/v1/lobby')).games).toHaveLength(1);
    await world.advance(DAY + 1);
    expect(await host.view(id)).toMatchObject({
      status: 'abandoned',
      endReason: 'lobby_expired',
      endedAt: '2027-01-18T12:00:00.000Z',
    });
    expect(await world.store.query('lobby')).toEqual([]);
  });
});

describe('watching', () => {
  it('a private game takes its code; without it, the game might as well not exist', async () => {
    const world = await createWorld();
    const { path, inviteCode } = await world.startGame(2);
    const stranger = await world.signUp('Zé');
    const missing = (await stranger.get('/v1/games/0000000000000000')).body;
    for (const suffix of ['', '/events', '/chat', '/orders', '?inviteCode=AAAAAAAAAA']) {
      expect((await stranger.get(path + suffix)).body).toEqual(missing);
    }
    for (const suffix of ['/join', '/start', '/leave', '/resign', '/rematch', '/bots']) {
      expect((await stranger.post(path + suffix)).body).toEqual(missing);
    }
    expect(ok(await stranger.get(`${path}?inviteCode=${inviteCode}`))).toMatchObject({ status: 'playing', you: null });
  });

  it('a public game takes nothing, and shows no card or code', async () => {
    const world = await createWorld();
    const { id, inviteCode } = await world.startGame(3, { visibility: 'public' });
    const seen = JSON.stringify([await world.as().view(id), await world.as().events(id)]);
    expect(seen).toContain('cards_dealt');
    expect(seen).not.toMatch(/duke|assassin|captain|contessa|ambassador/);
    expect(seen).not.toContain(inviteCode);
  });

  it('costs a 304 until the view changes', async () => {
    const { id, path, seats } = await (await createWorld()).startGame(2);
    const etag = (await seats[1].get(path)).headers.get('etag');
    ok(await seats[0].post(`${path}/chat`, { text: 'I have a Duke.' }));
    for (const tag of [etag, `W/${etag}`, `"other", ${etag}`]) {
      expect(await seats[1].get(path, { 'if-none-match': tag })).toMatchObject({ status: 304, body: '' });
    }
    expect((await seats[0].get(path, { 'if-none-match': etag })).status).toBe(200);

    const waiting = seats[1].get(path, { 'if-none-match': etag, prefer: 'wait=20' });
    ok(await seats[0].put(`${path}/orders`, { orders: 'pass_when_not_involved' }));
    await seats[0].move(id, { type: 'income' });
    expect(await waiting).toMatchObject({ status: 200, body: { turn: 1 } });
  });
});

describe('a rematch', () => {
  it('is one new lobby, to which the others are invited, with the winner in seat 0', async () => {
    const world = await createWorld();
    const { path, seats } = await world.startGame(4, { rules: { preset: 'official' } });
    expect(await codeOf(seats[0].post(`${path}/rematch`))).toBe('game_not_over');
    for (const loser of seats.slice(0, 3)) ok(await loser.post(`${path}/resign`));

    const asked = await Promise.all(
      seats.slice(0, 2).map(({ token }) => world.instance().as(token).post(`${path}/rematch`)),
    );
    const [{ rematchId }, second] = asked.map(ok);
    expect(second.rematchId).toBe(rematchId);
    await world.work();
    expect(ok(await seats[3].get('/v1/me/games?status=active')).games).toMatchObject([
      { id: rematchId, invited: true, rules: { preset: 'official' } },
    ]);
    ok(await seats[2].post(`/v1/games/${rematchId}/leave`));
    expect(ok(await seats[2].get('/v1/me/games?status=active')).games).toEqual([]);

    const { host } = ok(await seats[3].post(`/v1/games/${rematchId}/join`));
    const started = ok(await seats.find(({ id }) => id === host).post(`/v1/games/${rematchId}/start`));
    expect(started.seats).toHaveLength(3);
    expect(started.seats[0].playerId).toBe(seats[3].id);
  });
});

describe('table talk', () => {
  it('holds 500 characters a message, in order, from players only', async () => {
    const world = await createWorld();
    const { path, players } = await world.openLobby(2, { visibility: 'public' });
    const texts = ['🃏'.repeat(500), '<b>two</b>\r\nlines', 'three'];
    for (const text of texts) ok(await players[1].post(`${path}/chat`, { text }));
    expect((await players[0].post(`${path}/chat`, { text: 'x'.repeat(501) })).body.detail).toMatch(/at most 500/);
    expect(await codeOf((await world.signUp('Zé')).post(`${path}/chat`, { text: 'hi' }))).toBe('not_seated');
    expect(ok(await world.as().get(`${path}/chat?limit=2`))).toMatchObject({
      messages: [{ seq: 1, name: 'Bruno', text: texts[0] }, { text: '<b>two</b>\nlines' }],
      next: 2,
    });
    expect(ok(await world.as().get(`${path}/chat?after=2`))).toMatchObject({
      messages: [{ text: 'three' }],
      next: null,
    });
  });
});
