// What a release stored must open in every later one. If this fails, mend the code and never the record.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../functions/local/server.ts';
import { DAY } from '../../shared/base/time.ts';
import { verifyExport } from '../../shared/export/index.ts';
import { boldest } from '../fixtures/phases.ts';
import { apiClient, ok, playOut } from '../support/client.ts';
import { checksumsOf, RELEASES, recorded, unpackDataFolder } from './releases.ts';

describe.each(RELEASES)('release %s', (release) => {
  const { stoppedAt, player, appKey, finishedId, running } = recorded(release, 'data');

  /** Today's server on the release's data folder, started after every deadline in it has passed. */
  async function upgradedServer() {
    const folder = mkdtempSync(join(tmpdir(), 'coup-upgrade-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    unpackDataFolder(release, folder);
    const env = { PORT: '0', COUP_DATA_DIR: folder, COUP_RATE_LIMITS: 'off', COUP_LOG_LEVEL: 'error' };
    const server = await startServer({ env, now: () => Date.parse(stoppedAt) + 3 * DAY });
    onTestFinished(() => server.close());
    return apiClient((path, init) => fetch(server.url + path, init));
  }

  it('has its backup and its record as they were made', () => {
    expect(checksumsOf(release)).toEqual(recorded(release, 'checksums'));
  });

  it('has tokens, codes and keys that work as they did', async () => {
    const { as } = await upgradedServer();
    for (const token of [player.token, player.readToken]) expect(ok(await as(token).get('/v1/me')).id).toBe(player.id);
    expect((await as(player.readToken).post('/v1/games', {})).body.code).toBe('insufficient_scope');
    expect((await as(player.revokedToken).get('/v1/me')).body.code).toBe('invalid_token');
    expect((await as(player.token).get('/v1/me', { 'coup-app-key': appKey })).status).toBe(200);
    expect(ok(await as().post('/v1/tokens/recover', { recoveryCode: player.recoveryCode })).player.id).toBe(player.id);
  });

  it.each(Object.keys(running))('has a game, %s, that is as it was and plays to a fair end', async (name) => {
    const { as } = await upgradedServer();
    const { id } = running[name][0].view;
    for (const { token, view } of running[name]) expect(await as(token).view(id)).toMatchObject(view);
    const seats = running[name].map(({ token }) => as(token));
    expect((await playOut({ id, seats }, { pick: boldest })).status).toBe('finished');
    expect(verifyExport(ok(await seats[0].get(`/v1/games/${id}/export`))).status).toBe('verified');
  });

  it('has a standing order that still answers', async () => {
    const { as } = await upgradedServer();
    const [{ token, view }] = running.withOrder;
    const { seats } = await as(token).move(view.id, { type: 'tax' });
    expect(seats[0].coins).toBe(view.seats[0].coins + 3);
  });

  it('has an ended game that exports with all that it did', async () => {
    const { as } = await upgradedServer();
    const { seed, events } = recorded(release, 'export');
    expect(ok(await as(player.token).get(`/v1/games/${finishedId}/export`))).toMatchObject({ seed, events });
  });
});
