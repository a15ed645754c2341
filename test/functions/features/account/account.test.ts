import { describe, expect, it } from 'vitest';
import { StoreUnavailable } from '../../../../functions/platform/store/store.ts';
import { DAY, MINUTE } from '../../../../shared/base/time.ts';
import { HOOK, HOOKS_ALLOWED, outcome, personalToken } from '../../../support/access.ts';
import { ok, playOut } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

/** The kinds of the items outside games that name the player. */
async function tracesOf({ store, clock }, playerId) {
  const kinds = [];
  for await (const item of store.scan()) {
    const shared = /^(game|chat)#/.test(item.pk) || item.kind === 'counter' || item.expiresAt <= clock.time;
    if (!shared && JSON.stringify(item).includes(playerId)) kinds.push(item.kind);
  }
  return kinds;
}

/** A rated game that has ended. */
async function finishedGame(world, players) {
  const table = await world.startGame(players);
  await playOut(table);
  await world.work();
  return table;
}

describe('an export', () => {
  it("holds the player's own data, page by page, and nobody else's", async () => {
    const world = await createWorld({ env: HOOKS_ALLOWED });
    const [ana, bruno] = [await world.signUp('Ana'), await world.signUp('Bruno')];
    const past = await finishedGame(world, [ana, bruno]);
    const table = await world.startGame([ana, bruno]);
    ok(await ana.post(`${table.path}/chat`, { text: 'Mine' }));
    ok(await bruno.post(`${table.path}/chat`, { text: 'Theirs' }));
    const orders = [{ when: { kind: 'verdict' }, then: { type: 'return' } }];
    ok(await ana.put(`${table.path}/orders`, { orders }));
    const { secret, ...channel } = ok(await ana.post('/v1/me/channels', HOOK));

    const first = ok(await ana.get('/v1/me/export?limit=1'));
    expect(first).toMatchObject({
      profile: ok(await ana.get('/v1/me')),
      tokens: [{ kind: 'device', current: true }],
      channels: [channel],
      record: { games: 1 },
      rating: { games: 1 },
      games: [{ game: await ana.view(table.id), orders: { orders }, chat: [{ text: 'Mine' }] }],
    });
    expect(JSON.stringify(first)).not.toContain(secret);
    const second = ok(await ana.get(`/v1/me/export?limit=1&cursor=${first.next}`));
    expect(second).toMatchObject({ games: [{ game: { id: past.id } }], next: null });
  });
});

describe('deleting an account', () => {
  it("lets the others' games go on, and leaves nothing outside their logs", async () => {
    const world = await createWorld({ env: HOOKS_ALLOWED });
    const players = await Promise.all(['Ana', 'Bruno', 'Carla'].map((name) => world.signUp(name)));
    const [ana, bruno, carla] = players;
    await finishedGame(world, [ana, bruno]);
    const [running, lobby] = [await world.startGame(players), await world.openLobby(players)];
    await world.work();
    const script = await personalToken(world, ana, ['notifications']);
    ok(await script.post('/v1/me/channels', HOOK));
    const leaders = async () => ok(await bruno.get('/v1/leaderboard')).players.map(({ id }) => id);
    expect(await leaders()).toContain(ana.id);

    expect(outcome(await ana.delete('/v1/me'))).toBe(204);
    expect(outcome(await ana.get('/v1/me/games'))).toBe('invalid_token');
    expect(outcome(await script.get('/v1/me/channels'))).toBe('invalid_token');
    const { recoveryCode } = ana;
    expect(outcome(await world.as().post('/v1/tokens/recover', { recoveryCode }))).toBe('invalid_recovery_code');
    expect(await leaders()).toEqual([bruno.id]);

    await world.advance(10 * MINUTE);
    expect(await tracesOf(world, ana.id)).toEqual(['erasure']);
    expect(await bruno.view(lobby.id)).toMatchObject({ host: bruno.id, seats: [{}, { playerId: carla.id }] });
    const { status, seats } = await bruno.view(running.id);
    expect(status).toBe('playing');
    expect(seats.find(({ playerId }) => playerId === ana.id)).toMatchObject({ name: '(deleted)', influence: 0 });

    const ended = await playOut({
      ...running,
      seats: running.seats.map((seated) => (seated === ana ? bruno : seated)),
    });
    expect(ended.status).toBe('finished');
    await world.advance(2 * DAY);
    expect(await tracesOf(world, ana.id)).toEqual([]);
    expect(await leaders()).toEqual(expect.arrayContaining([bruno.id, carla.id]));
    expect(world.logLines.join('\n')).not.toMatch(/"warn"|"error"/);
  });

  it('finishes whichever write the request or the worker dies at', async () => {
    let writesLeft = Infinity;
    const dying =
      (write) =>
      (...args) =>
        writesLeft-- > 0 ? write(...args) : Promise.reject(new StoreUnavailable('The process died'));
    const wrapStore = (store) => ({ ...store, put: dying(store.put), delete: dying(store.delete) });
    const world = await createWorld({ wrapStore });
    const bruno = await world.signUp('Bruno');

    let deaths = 0;
    for (let died = true; died; deaths++) {
      const ana = await world.signUp('Ana');
      const table = await world.startGame([bruno, ana]);
      await world.work();
      writesLeft = deaths + 1;
      await ana.delete('/v1/me');
      await world.work();
      died = writesLeft < 0;
      writesLeft = Infinity;

      await world.advance(10 * MINUTE);
      expect(await tracesOf(world, ana.id), `after ${deaths + 1} writes`).toEqual([]);
      expect((await bruno.view(table.id)).status).toBe('finished');
    }
    expect(deaths).toBeGreaterThan(8);
  });
});
