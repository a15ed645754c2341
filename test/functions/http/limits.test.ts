import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { activeGameKey } from '../../../functions/features/lists/my-games.ts';
import { MAX_OPEN_GAMES } from '../../../functions/features/lobby/create.ts';
import { clientAddress } from '../../../functions/http/client-address.ts';
import { createAppKey, revokeAppKey } from '../../../functions/identity/app-keys.ts';
import { countLocally, RATE_LIMITS, subjectOf } from '../../../functions/platform/rate-limits.ts';
import { readSettings } from '../../../functions/platform/settings.ts';
import { DAY, HOUR, MINUTE } from '../../../shared/base/time.ts';
import { outcome, personalToken } from '../../support/access.ts';
import { apiClient, ok, playOut } from '../../support/client.ts';
import { STORE_KINDS } from '../../support/stores.ts';
import { createWorld } from '../../support/world.ts';

const limitedWorld = ({ env = {}, ...options } = {}) =>
  createWorld({ env: { COUP_RATE_LIMITS: 'on', ...env }, ...options });

/** Requests as API Gateway passes them on, from one address. */
const from = ({ app }, sourceIp) =>
  apiClient((path, init) => app.request(path, init, { requestContext: { http: { sourceIp } } }));

const times = (count, send) => Promise.all(Array.from({ length: count }, (_, index) => send(index)));
function tally(responses) {
  const counts = {};
  for (const name of responses.map(outcome)) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

/** Leaves a player `left` of a limit that is counted in memory. */
function useUp({ services }, name, playerId, left = 0) {
  for (let used = left; used < RATE_LIMITS[name].max; used++)
    countLocally(services, RATE_LIMITS[name], subjectOf(playerId));
}

describe('guessing', () => {
  it.each(STORE_KINDS)('all at once over several instances stops at the limit, on %s', async (store) => {
    const world = await limitedWorld({ store });
    const { recoveryCode } = await world.signUp('Ana');
    const instances = [world, world.instance(), world.instance()].map((one) => from(one, '203.0.113.7').as());
    const { max } = RATE_LIMITS.signInGuesses;
    const tries = await times(max + 10, (index) =>
      instances[index % 3].post('/v1/tokens/recover', { recoveryCode: `WRONG${index}` }),
    );
    expect(tally(tries)).toEqual({ invalid_recovery_code: max, rate_limited: 10 });

    const recover = (address) => from(world.instance(), address).as().post('/v1/tokens/recover', { recoveryCode });
    const refusal = await recover('203.0.113.7');
    expect(refusal.status).toBe(429);
    expect(outcome(await instances[0].post('/v1/tokens/transfer', { code: 'AAAA-AAAA' }))).toBe('rate_limited');
    expect(outcome(await recover('203.0.113.8'))).toBe(201);
    world.clock.time += Number(refusal.headers.get('retry-after')) * 1000;
    expect(outcome(await recover('203.0.113.7'))).toBe(201);
  });

  it('an invite code counts wherever it is tried, and then a right one tells nothing', async () => {
    const world = await limitedWorld({ env: { COUP_SIGNUP: 'invite' } });
    const { key } = await createAppKey(world.store, { name: 'Host', factor: 1, createdAt: 0 });
    const enrol = async (name) => ok(await world.as().post('/v1/players', { name }, { 'coup-app-key': key })).token;
    const game = ok(await world.as(await enrol('Ana')).post('/v1/games'));
    const guesser = from(world, '203.0.113.7').as(await enrol('Bruno'));
    const ways = [
      (code) => guesser.get(`/v1/invites/${code}`),
      (inviteCode) => guesser.post(`/v1/games/${game.id}/join`, { inviteCode }),
      (inviteCode) => guesser.post('/v1/players', { name: 'Carla', inviteCode }),
      ...['', '/events', '/chat', '/catch-up', '/export'].map(
        (part) => (code) => guesser.get(`/v1/games/${game.id}${part}?inviteCode=${code}`),
      ),
    ];
    const wrong = await times(RATE_LIMITS.inviteGuesses.max, (index) =>
      ways[index % ways.length](`AAAAAAA${100 + index}`),
    );
    expect(Object.keys(tally(wrong)).sort()).toEqual(['game_not_found', 'invite_not_found', 'signup_closed']);
    expect(tally(await Promise.all(ways.map((way) => way(game.inviteCode))))).toEqual({ rate_limited: ways.length });
  });

  it('one mistyped invite code counts once, however often it is polled and on whichever instance', async () => {
    const world = await limitedWorld();
    const { path, inviteCode } = await world.openLobby(1);
    const phones = [world, world.instance()].map((one) => from(one, '203.0.113.7').as());
    for (let round = 0; round < 7; round++) {
      const polls = await times(8, (index) => phones[index % 2].get(`${path}?inviteCode=AAAAAAAAAA`));
      expect(tally(polls)).toEqual({ game_not_found: 8 });
    }
    ok(await phones[0].get(`/v1/invites/${inviteCode}`));
  });

  it('a hand-over code is limited', async () => {
    const { host, path } = await (await limitedWorld()).startGame(2);
    const tries = await times(RATE_LIMITS.seatClaims.max + 1, () =>
      host.post(`${path}/handovers/claim`, { code: 'A' }),
    );
    expect(tally(tries).rate_limited).toBe(1);
  });
});

describe('honest use', () => {
  it('by ten friends behind one router meets no limit, typing errors and all', async () => {
    const router = from(await limitedWorld(), '203.0.113.7');
    const friends = await times(10, (index) => router.signUp(`Friend ${index}`));
    const { id, inviteCode } = ok(await friends[0].post('/v1/games', { maxPlayers: 10 }));
    const answers = await times(10, async (index) => {
      const friend = friends[index];
      const slips = await times(3, () => friend.get('/v1/invites/AAAAAAAAAA'));
      slips.push(...(await times(3, () => friend.post('/v1/tokens/recover', { recoveryCode: 'A' }))));
      ok(await friend.get(`/v1/invites/${inviteCode}`));
      ok(await friend.post('/v1/tokens/recover', { recoveryCode: friend.recoveryCode }));
      ok(await friend.post(`/v1/games/${id}/join`, { inviteCode }));
      return slips;
    });
    expect(tally(answers.flat())).toEqual({ invite_not_found: 30, invalid_recovery_code: 30 });
  });

  it("costs a spectator's poll one read", async () => {
    const calls = [];
    const noting = ([name, method]) => [name, (...args) => calls.push(name) && method(...args)];
    const world = await limitedWorld({ wrapStore: (store) => Object.fromEntries(Object.entries(store).map(noting)) });
    const { path, inviteCode } = await world.startGame(2);
    ok(await world.as().get(`${path}?inviteCode=${inviteCode}`));
    calls.length = 0;
    ok(await world.as().get(`${path}?inviteCode=${inviteCode}`));
    expect(calls).toEqual(['query']);
  });

  it('lets a bot play a whole game in no time from the edge of its limit', async () => {
    const world = await limitedWorld();
    const table = await world.startGame(2);
    for (const { id } of table.seats) useUp(world, 'requests', id, 8);
    expect((await playOut(table)).status).toBe('finished');
  });
});

describe('a player', () => {
  it('whose script floods is refused for a minute, and can still revoke it', async () => {
    const world = await limitedWorld();
    const [ana, bruno] = [await world.signUp('Ana'), await world.signUp('Bruno')];
    const script = await personalToken(world, ana, ['read']);
    useUp(world, 'requests', `${ana.id} reading`, 1);
    expect(tally(await times(3, () => script.get('/v1/me')))).toEqual({ 200: 1, rate_limited: 2 });
    useUp(world, 'requests', ana.id, 1);
    expect(outcome(await ana.get('/v1/me'))).toBe('rate_limited');
    ok(await bruno.get('/v1/me'));
    ok(await ana.delete(`/v1/me/tokens/${script.id}`));
    world.clock.time += MINUTE;
    ok(await ana.get('/v1/me'));
  });

  it('can move from a device or a program while a token that only reads has used up all it can', async () => {
    const world = await limitedWorld();
    const { id, path, seats } = await world.startGame(2);
    const [reader, program] = [
      await personalToken(world, seats[0], ['read']),
      await personalToken(world, seats[0], ['play']),
    ];
    for (const name of ['requests', 'changes']) useUp(world, name, `${seats[0].id} reading`);
    expect(outcome(await reader.get(path))).toBe('rate_limited');
    ok(await program.put(`${path}/away`, { hours: 1 }));
    await seats[0].move(id, { type: 'income' });
  });

  it('cannot pile up chat, changes of orders or open games', async () => {
    const world = await limitedWorld();
    const { host, path, inviteCode } = await world.openLobby(1);
    const said = [];
    while (said.length <= RATE_LIMITS.chatBursts.max) said.push(await host.post(`${path}/chat`, { text: 'Hi' }));
    expect(tally(said)).toEqual({ 201: RATE_LIMITS.chatBursts.max, rate_limited: 1 });

    const setOrders = () => world.instance().as(host.token).put(`${path}/orders`, { orders: [] });
    ok(await setOrders());
    for await (const item of world.store.scan()) {
      if (item.sk.startsWith('orders#')) await world.store.increment(item, RATE_LIMITS.orders.max - 1, item.expiresAt);
    }
    expect(outcome(await setOrders())).toBe('rate_limited');

    const entry = { kind: 'my-game', rev: 1, data: { shelf: 'active', deadline: null, since: 0 } };
    await times(MAX_OPEN_GAMES - 1, (index) => world.store.put({ ...activeGameKey(host.id, `${index}`), ...entry }));
    expect(outcome(await host.post('/v1/games'))).toBe('limit_reached');
    ok(await host.post(`${path}/join`, { inviteCode }));
    ok(await host.post(`${path}/leave`));
    ok(await host.post('/v1/games'));
  });
});

it('an app key raises the limit on sign-ups until it is revoked', async () => {
  const world = await limitedWorld();
  const { id, key } = await createAppKey(world.store, { name: 'Chat bot', factor: 2, createdAt: 0 });
  const signUp = (headers) => world.as().post('/v1/players', { name: 'Ana' }, headers);
  const { max } = RATE_LIMITS.signUps;
  expect(tally(await times(max + 1, () => signUp()))).toEqual({ 201: max, rate_limited: 1 });
  expect(tally(await times(2 * max + 1, () => signUp({ 'coup-app-key': key })))).toEqual({
    201: 2 * max,
    rate_limited: 1,
  });
  expect(outcome(await signUp({ 'coup-app-key': `${key.slice(0, -26)}${'A'.repeat(26)}` }))).toBe('invalid_app_key');
  await revokeAppKey(world.store, id);
  world.clock.time += MINUTE;
  expect(outcome(await signUp({ 'coup-app-key': key }))).toBe('invalid_app_key');
});

describe("a client's address", () => {
  const forwarded = { 'x-forwarded-for': '192.0.2.1, 192.0.2.2:4711,192.0.2.3' };
  it.each([
    ['', '::ffff:203.0.113.7', forwarded, '203.0.113.7'],
    ['', '2001:DB8:0:1:aaaa::1', {}, '8193:3512:0:1/64'],
    ['', '2001:db8::1:0:0:0:2', {}, '8193:3512:0:1/64'],
    ['true', '10.0.0.1', forwarded, '192.0.2.3'],
    ['2', '10.0.0.1', forwarded, '192.0.2.2'],
    ['1', '10.0.0.1', {}, '10.0.0.1'],
    ['1', '10.0.0.1', { 'x-forwarded-for': 'nonsense' }, '10.0.0.1'],
    ['X-Real-IP', '10.0.0.1', { ...forwarded, 'x-real-ip': '[2001:db8:0:1::9]:443' }, '8193:3512:0:1/64'],
  ])('with COUP_TRUST_PROXY=%s, from %s with %j, is %s', (trust, remoteAddress, headers, expected) => {
    const http = { env: { incoming: { socket: { remoteAddress } } }, req: { header: (name) => headers[name] } };
    expect(clientAddress(http, readSettings({ COUP_TRUST_PROXY: trust }))).toBe(expected);
  });

  it('is not taken from a setting that makes no sense', () => {
    expect(() => readSettings({ COUP_TRUST_PROXY: '10.0.0.0/8' })).toThrow(/COUP_TRUST_PROXY.*number of proxies/);
  });
});

it('docs/limits.md gives every rate as it is', () => {
  const manual = readFileSync(new URL('../../../docs/limits.md', import.meta.url), 'utf8').replace(/ +/g, ' ');
  const periods = { [MINUTE]: 'a minute', [15 * MINUTE]: 'in 15 minutes', [HOUR]: 'an hour', [DAY]: 'a day' };
  for (const { what, max, window, per, shared } of Object.values(RATE_LIMITS)) {
    const figure = `${max.toLocaleString('en')} ${periods[window]}`;
    expect(manual).toContain(`| ${what} | ${figure} | ${per}${shared ? '' : ', in memory'} | 429 |`);
  }
});
