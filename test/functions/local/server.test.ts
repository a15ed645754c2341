import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readHead } from '../../../functions/games/log.ts';
import { startServer } from '../../../functions/local/server.ts';
import { readSettings } from '../../../functions/platform/settings.ts';
import { HOUR } from '../../../shared/base/time.ts';
import { apiClient, playOut } from '../../support/client.ts';
import { startDynalite } from '../../support/stores.ts';

/** A real server on a folder of its own. */
async function restartableServer(extraEnv = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'coup-server-'));
  const env = { PORT: '0', COUP_DATA_DIR: folder, COUP_RATE_LIMITS: 'off', COUP_LOG_LEVEL: 'silent', ...extraEnv };
  let ahead = 0;
  const start = () => startServer({ env, now: () => Date.now() + ahead });
  let server = await start();
  onTestFinished(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });
  return {
    folder,
    ...apiClient((path, init) => fetch(server.url + path, init)),
    stored: async (gameId) => (await readHead(server.services.store, gameId)).state,
    port: () => new URL(server.url).port,
    async restart(downFor = 0) {
      await server.close();
      ahead += downFor;
      server = await start();
    },
  };
}

const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 });

describe('the local server', () => {
  it('lets three players finish a game hours apart, across restarts, with the same tokens', async () => {
    const server = await restartableServer();
    const table = await server.startGame(3);
    for (let restarts = 0; restarts < 3; restarts++) {
      const { version } = await playOut(table, { maxMoves: 2 });
      await server.restart(5 * HOUR);
      expect((await table.host.view(table.id)).version).toBeGreaterThanOrEqual(version);
    }
    expect((await playOut(table)).status).toBe('finished');
    expect((await table.host.events(table.id)).map(({ type }) => type)).not.toContain('timed_out');
    expect(statSync(join(server.folder, 'master.key')).mode & 0o077).toBe(0);
  });

  it('plays on DynamoDB when COUP_TABLE is set', async () => {
    const dynamo = await startDynalite();
    for (const [name, value] of Object.entries(dynamo.env)) vi.stubEnv(name, value);
    onTestFinished(async () => {
      vi.unstubAllEnvs();
      await dynamo.stop();
    });
    const server = await restartableServer({ COUP_TABLE: dynamo.table });
    const table = await server.startGame(2);
    await server.restart();
    expect((await playOut(table)).status).toBe('finished');
    expect(() => statSync(join(server.folder, 'coup.db'))).toThrow();
  });

  it('plays time-outs with no request arriving, after a restart too', async () => {
    const server = await restartableServer();
    const table = await server.startGame(3, { clock: { turnSeconds: 2 } });
    await server.restart();
    // The first is found by the sweep at start-up; the second needs a timer.
    await soon(async () => expect((await server.stored(table.id)).game.turnNumber).toBeGreaterThanOrEqual(3));
  });

  it('says so when its port is taken', async () => {
    const server = await restartableServer();
    await expect(startServer({ env: { PORT: server.port(), COUP_DATA_DIR: server.folder } })).rejects.toThrow(
      /in use.*PORT/,
    );
  });
});

it.each([
  ['PORT', 'eighty', /whole number/],
  ['HOST', 'my host', /127\.0\.0\.1/],
  ['COUP_PUBLIC_URL', 'coup.example.org', /https:/],
  ['COUP_SIGNUP', 'closed', /open, invite/],
  ['COUP_RATE_LIMITS', 'maybe', /on, off/],
])('names a bad %s and the fix', (name, value, fix) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`${name}.*${fix.source}`));
});
