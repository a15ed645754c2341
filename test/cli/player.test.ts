import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { COMMANDS } from '../../cli/registry.ts';
import { ok } from '../support/client.ts';
import { liveServer } from '../support/live-server.ts';
import { machineAt } from './machine.ts';

const server = liveServer();
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const machine = (env = {}) => machineAt(server, env);

/** Two machines at one table, in seat order. */
async function duel(names = ['Ana', 'Bia']) {
  const { id, seats } = await server.startGame(await Promise.all(names.map((name) => server.signUp(name))));
  const [first, second] = seats.map((player) => Object.assign(machine({ COUP_TOKEN: player.token }), { player }));
  return { id, first, second };
}

describe.each([...COMMANDS.keys()])('coup %s', (name) => {
  test('has help with an example, gives the version, and refuses an unknown option', async () => {
    const coup = machine();
    const help = await coup(name, '--help');
    expect(help).toEqual({
      code: 0,
      err: '',
      out: expect.stringMatching(`^Usage: coup ${name}[\\s\\S]*\nExamples?:\n`),
    });
    expect(await coup('help', name)).toEqual(help);
    expect((await coup(name, '--version')).out).toBe('1.2.3\n');
    expect(await coup(name, '--bogus')).toEqual({ code: 2, out: '', err: expect.stringMatching(/^coup: .*--bogus/) });
  });
});

describe('login', () => {
  test('signs up, keeps the token for its owner only, and does not lose it to a second sign-up', async () => {
    const coup = machine();
    const { out } = await coup('login', 'Ana', 'Luísa');
    expect(out).toMatch(/as Ana Luísa\.[\s\S]*recovery code is (\w{5}-){3}\w{5}/);
    expect(out).not.toContain(JSON.parse(readFileSync(coup.file, 'utf8')).logins[server.url].token);
    if (process.platform !== 'win32') expect(statSync(coup.file).mode & 0o777).toBe(0o600);
    expect((await coup('login', 'Bia')).err).toMatch(/--force/);
    expect((await coup.json('login')).player.name).toBe('Ana Luísa');
  });

  test('takes a recovery code, a transfer code, its link and a token, named or merely pasted', async () => {
    const ana = await server.signUp('Ana');
    const transfer = () => machine({ COUP_TOKEN: ana.token }).json('transfer');
    for (const args of [
      ['--recovery-code', ana.recoveryCode.toLowerCase()],
      ana.recoveryCode.split('-'),
      [`${ana.recoveryCode}.`],
      ['--transfer-code', (await transfer()).code.toLowerCase()],
      [(await transfer()).code],
      ['--token', ` Bearer ${ana.token}\r\n`],
      [ana.token],
    ]) {
      const coup = machine();
      await coup('login', ...args);
      expect((await coup.json('login')).player?.id, args.join(' ')).toBe(ana.id);
    }
    const unconfigured = machine({ COUP_SERVER: '' });
    await unconfigured('login', `(${(await transfer()).url.replace('#', '?fbclid=x#')}).`);
    expect(await unconfigured.json('login')).toMatchObject({ server: server.url, player: { id: ana.id } });
  });

  test.each(['Anne-Lise', 'Player42', 'Maria da Silva Pereira'])('takes %s for a name', async (name) => {
    expect((await machine().json('login', name)).player.name).toBe(name);
  });

  test('a mistyped code does not become a name', async () => {
    expect((await machine().json('login', '7GQ2M-4XW9T-B3KD8-0ZP5')).code).toBe('invalid_recovery_code');
  });

  test('logout revokes the token', async () => {
    const ana = await server.signUp('Ana');
    const coup = machine();
    await coup('login', '--token', ana.token);
    expect((await coup.json('logout')).revoked).toBe(true);
    expect((await ana.get('/v1/me')).status).toBe(401);
    expect((await coup('games')).err).toMatch(/not signed in.*coup login/);
  });

  test('a damaged file is named, and left as it is', async () => {
    const coup = machine();
    mkdirSync(coup.folder);
    writeFileSync(coup.file, '{"logins": {');
    expect(await coup('login', 'Ana')).toMatchObject({ code: 2, err: expect.stringContaining(coup.file) });
    expect(readFileSync(coup.file, 'utf8')).toBe('{"logins": {');
  });
});

test('two people create, join, start, move, resign and export', async () => {
  const [ana, bia] = [machine(), machine({ COUP_SERVER: '' })];
  await ana('login', 'Ana');
  const lobby = await ana.json('new', '--turn', '2d', '--response', '12H', '--rules', 'Oficial');
  expect(lobby).toMatchObject({
    clock: { turnSeconds: 172_800, responseSeconds: 43_200 },
    rules: { preset: 'official' },
  });
  expect((await ana('show')).out).toContain(lobby.inviteUrl);

  expect((await bia('join', lobby.inviteUrl)).err).toMatch(/--name/);
  expect((await bia('join', `Join me! <${lobby.inviteUrl}?from=chat>.`, '--name', 'Bia')).out).toMatch(/recovery code/);
  expect((await bia('join', `${lobby.inviteCode.toLowerCase().replace(/(.{5})/, '$1-')}.`)).code).toBe(0);
  const { you, seats } = await ana.json('start');
  const [first, second] = you.seat === 0 ? [ana, bia] : [bia, ana];

  expect((await first('games')).out).toMatch(new RegExp(`^\\* ${lobby.id}  Take your turn, by `));
  expect((await second.json('games', '--awaiting')).games).toEqual([]);
  expect((await first('move', 'Extorsão', seats[1].name.toUpperCase())).out).toContain(
    `to steal from ${seats[1].name}.`,
  );
  expect((await second('show', lobby.id.slice(0, 4))).out).toMatch(/to steal from you\.[\s\S]*block captain/);
  expect((await second.json('move', lobby.id.slice(0, 4), '7')).action.block).toEqual({ seat: 1, role: 'captain' });
  expect((await first('move', lobby.id, 'passo', '--locale', 'pt')).out).toMatch(/Esperando/);

  expect((await second('resign', lobby.id)).out).toContain(`${seats[0].name} won.`);
  const file = join(first.folder, 'game.json');
  writeFileSync(file, (await first('export', lobby.id)).out);
  expect((await first.json('verify', file)).status).toBe('verified');
});

test('new seats bots and starts; leave leaves', async () => {
  const coup = machine({ COUP_TOKEN: (await server.signUp('Ana')).token });
  const { id } = await coup.json('new', '--public');
  expect((await machine()('games', '--public')).out).toContain(id);
  expect((await coup.json('leave')).status).toBe('abandoned');
  const game = await coup.json('new', '--bots', '7', '--level', 'Fácil', '--start');
  expect([game.status, game.seats.filter(({ botLevel }) => botLevel === 'easy').length]).toEqual(['playing', 7]);
});

test.each([
  [['new', '--turn', '24'], /--turn takes a time with its unit/],
  [['new', '--response', '15d'], /--response .* 2s to 14d/],
  [['new', '--players', '2', '--bots', '2'], /--players .* from 3/],
  [['play', '--bots', '10'], /--bots .* 1 to 9/],
  [['games', '--server', 'ftp://127.0.0.1'], /not a server's address/],
  [['login', '--token', 'two words'], /does not hold a token/],
  [['frobnicate'], /no command "frobnicate"/],
])('%j is bad usage', async (args, message) => {
  expect(await machine()(...args)).toEqual({ code: 2, out: '', err: expect.stringMatching(message) });
});

test('a move that is unclear, illegal or late is not made', async () => {
  const { id, first, second } = await duel();
  const before = await first.json('show', id);
  expect(await first.json('move', id, 'pass')).toMatchObject({
    code: 'illegal_move',
    options: before.you.prompt.options,
  });
  expect((await first.json('move', id, 'tax', '--prompt', 'earlier')).code).toBe('prompt_closed');
  expect(await second('move', id, 'tax')).toMatchObject({ code: 1, err: expect.stringMatching(/Nothing is asked/) });
  expect((await first.json('show', id)).version).toBe(before.version);

  await first('move', id, 'steal', '1');
  expect(await second('move', id, 'block')).toMatchObject({ code: 2, err: expect.stringMatching(/block captain/) });
  ok(await second.player.post('/v1/games', {}));
  ok(await second.player.post('/v1/games', {}));
  expect(await second('start')).toMatchObject({ code: 2, err: expect.stringMatching(/Which game/) });
});

test('colour follows FORCE_COLOR, and NO_COLOR overrules it', async () => {
  const { id, first } = await duel();
  const shown = async (NO_COLOR) =>
    (await machine({ COUP_TOKEN: first.player.token, FORCE_COLOR: '1', NO_COLOR })('show', id)).out;
  expect(await shown('')).toContain('\x1b[');
  expect(await shown('1')).not.toContain('\x1b');
});

test("a link to another server gets no token, and that server's words cannot steer the terminal", async () => {
  const authorizations = [];
  const other = createServer((request, response) => {
    authorizations.push(request.headers.authorization);
    response.writeHead(503, { 'retry-after': '3600' });
    response.end(JSON.stringify({ code: 'unavailable', detail: 'Gone\x1b[2J' }));
  });
  await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => other.close().closeAllConnections());

  const coup = machine({ COUP_TOKEN: (await server.signUp('Ana')).token });
  const result = await coup('join', `http://127.0.0.1:${other.address().port}/join/7GQ2M4XW9T`);
  expect(result).toEqual({ code: 3, out: '', err: 'coup: Gone\ufffd[2J\n' });
  expect(authorizations).toEqual([undefined]);
});
