import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { run } from '../../cli/commands/admin.ts';
import { startServer } from '../../functions/local/server.ts';
import { HOUR } from '../../shared/base/time.ts';
import { apiClient } from '../support/client.ts';

let folder;
let printed;
const at = (name) => join(folder, name);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'coup-admin-'));
  printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.stubEnv('COUP_BACKUP_PASSPHRASE', 'a long enough passphrase');
});
afterEach(() => {
  printed.mockRestore();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

async function serve(name, task, now = Date.now) {
  const server = await startServer({ env: { PORT: '0', COUP_DATA_DIR: at(name) }, now });
  return task(apiClient((path, init) => fetch(server.url + path, init))).finally(() => server.close());
}

it('backs up beside a running server, and restores to a folder where old tokens work', async () => {
  const game = await serve('old', async (client) => {
    const started = await client.startGame(2);
    expect(await run(['backup', at('backup.gz'), '--data-dir', at('old')])).toBe(0);
    return started;
  });
  await expect(run(['backup', at('backup.gz'), '--data-dir', at('old')])).rejects.toThrow(/--force/);

  writeFileSync(at('cut.gz'), readFileSync(at('backup.gz')).subarray(0, -20));
  await expect(run(['restore', at('cut.gz'), '--data-dir', at('new')])).rejects.toMatchObject({ exitCode: 2 });
  expect(existsSync(at('new'))).toBe(false);

  // A server that has been started once has a key of its own.
  await serve('new', async () => {});
  expect(await run(['restore', at('backup.gz'), '--data-dir', at('new')])).toBe(0);
  expect(await serve('new', (client) => client.as(game.host.token).view(game.id))).toMatchObject({ status: 'playing' });
  expect(await run(['check', '--json', '--data-dir', at('new')])).toBe(0);
  expect(JSON.parse(printed.mock.lastCall[0])).toEqual({ games: 1, faults: [] });
});

it('changes no key under a running server', async () => {
  await serve('old', (client) => client.signUp('Ana'));
  await run(['backup', at('backup.gz'), '--data-dir', at('old')]);
  await serve('new', async () => {
    const key = readFileSync(at('new/master.key'));
    await expect(run(['restore', at('backup.gz'), '--data-dir', at('new')])).rejects.toThrow(/server is running/);
    expect(readFileSync(at('new/master.key'))).toEqual(key);
    rmSync(at('new/master.key'));
    await expect(run(['accept-key', '--data-dir', at('new')])).rejects.toThrow(/server is running/);
    expect(existsSync(at('new/master.key'))).toBe(false);
  });
});

it('writes no backup over the data, and says why a place will not do', async () => {
  await serve('old', (client) => client.signUp('Ana'));
  const backUpTo = (name) => run(['backup', at(name), '--force', '--data-dir', at('old')]);
  await expect(backUpTo('old/coup.db')).rejects.toThrow(/is part of the data/);
  await expect(backUpTo('old/master.key')).rejects.toThrow(/is part of the data/);
  await expect(backUpTo('old')).rejects.toThrow(/is a folder/);
  await expect(backUpTo('nowhere/backup.gz')).rejects.toThrow(/nowhere does not exist/);
  expect(await run(['check', '--data-dir', at('old')])).toBe(0);
});

it('does not send the host back to itself for a file that it cannot open', async () => {
  await serve('old', async () => {});
  for (const ending of ['-wal', '-shm']) rmSync(at(`old/coup.db${ending}`), { force: true });
  rmSync(at('old/coup.db'));
  writeFileSync(at('old/coup.db'), Buffer.alloc(8192));
  await expect(run(['check', '--data-dir', at('old')])).rejects.toThrow(/nothing in it can be read. Restore a backup/);
});

it('extends deadlines from the moment that the data is said to be from', async () => {
  const asOf = Date.now() - 2 * HOUR;
  const deadlineOf = async (player, id) => Date.parse((await player.view(id)).you.prompt.deadline);
  const openGame = async (client) => {
    const { id, seats } = await client.startGame(2, { sleepHours: false });
    return { id, token: seats[0].token, deadline: await deadlineOf(seats[0], id) };
  };
  const { id, token, deadline } = await serve('old', openGame, () => asOf - HOUR);
  await run(['backup', at('backup.gz'), '--as-of', new Date(asOf).toISOString(), '--data-dir', at('old')]);

  const restoreBegan = Date.now();
  expect(await run(['restore', at('backup.gz'), '--data-dir', at('new')])).toBe(0);
  const extension = (await serve('new', (client) => deadlineOf(client.as(token), id))) - deadline;
  expect(extension).toBeGreaterThanOrEqual(restoreBegan - asOf);
  expect(extension).toBeLessThanOrEqual(Date.now() - asOf);
});

it.each([
  [[], {}, /Choose one of these actions/],
  [['backup'], {}, /takes one file/],
  [['backup', 'file', '--as-of', '01/02/2026'], {}, /with its zone/],
  [['check'], {}, /master.key does not exist/],
  [['check'], { COUP_MASTER_SECRET_ID: 'secret' }, /set COUP_TABLE too/],
  [['check'], { COUP_TABLE: '?' }, /setting COUP_TABLE/],
])('refuses %j with %j, and creates nothing', async (args, env, message) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  await expect(run([...args, '--data-dir', at('mistyped')])).rejects.toThrow(message);
  expect(existsSync(at('mistyped'))).toBe(false);
});
