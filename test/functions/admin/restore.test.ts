import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkLogs } from '../../../functions/admin/game-logs.ts';
import { readBackup } from '../../../functions/admin/read-backup.ts';
import { rebuildProjections } from '../../../functions/admin/rebuild.ts';
import { restore } from '../../../functions/admin/restore.ts';
import { writeBackup } from '../../../functions/admin/write-backup.ts';
import { createApp } from '../../../functions/app/app.ts';
import { deleteAccount } from '../../../functions/features/account/erasure.ts';
import { activeGameKey } from '../../../functions/features/lists/my-games.ts';
import { lobbyKey } from '../../../functions/features/lists/public-lobby.ts';
import { wakeKey } from '../../../functions/games/wake.ts';
import { StoreUnavailable } from '../../../functions/platform/store/store.ts';
import { DAY, HOUR } from '../../../shared/base/time.ts';
import { apiClient, ok, playOut } from '../../support/client.ts';
import { createWorld } from '../../support/world.ts';

async function backUp({ store, masterKey, clock }) {
  const folder = mkdtempSync(join(tmpdir(), 'coup-restore-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeBackup(join(folder, 'backup'), { store, masterKey, passphrase: 'a passphrase', at: clock.time });
  return readBackup(join(folder, 'backup'));
}

async function everything(store) {
  const items = [];
  for await (const item of store.scan()) items.push(item);
  return items;
}

const deadlineOf = ({ waitingOn }) => Date.parse(waitingOn[0].deadline);
const installKey = async () => {};

describe('a restore', () => {
  it.each([
    ['sqlite', 'dynamodb'],
    ['dynamodb', 'sqlite'],
  ])('moves a game from %s to %s, three days later, with its tokens and its time', async (from, to) => {
    const [source, target] = await Promise.all([createWorld({ store: from }), createWorld({ store: to })]);
    const game = await source.startGame(2);
    await source.advance(HOUR);
    const before = await playOut(game, { maxMoves: 2 });
    const unknown = { pk: 'future', sk: 'thing', kind: 'not-invented-yet', rev: 3, data: [1], due: 7, attempts: 1 };
    await source.store.put(unknown);
    const backup = await backUp(source);

    target.clock.time = source.clock.time + 3 * DAY;
    const services = { ...target.services, keys: source.services.keys };
    expect(await restore(services, backup, installKey)).toEqual({ games: 1, faults: [], gap: 3 * DAY });
    await target.work();
    expect(await target.store.get(unknown)).toEqual(unknown);
    const app = createApp(services);
    const seats = game.seats.map(({ token }) => apiClient((path, init) => app.request(path, init)).as(token));
    const after = await seats[0].view(game.id);
    expect([deadlineOf(after), after.you.hand]).toEqual([
      deadlineOf(before) + 3 * DAY,
      (await game.seats[0].view(game.id)).you.hand,
    ]);
    expect((await playOut({ id: game.id, seats })).status).toBe('finished');
    expect(await checkLogs(target.store)).toEqual({ games: 1, faults: [] });
  });

  it('touches neither a store that is in use nor its key, and can be run again after a failure', async () => {
    const source = await createWorld();
    const game = await source.startGame(2);
    await source.advance(HOUR);
    const backup = await backUp(source);
    const before = await everything(source.store);
    const install = vi.fn();
    await expect(restore(source.services, backup, install)).rejects.toThrow(/holds data already/);
    expect([await everything(source.store), install.mock.calls]).toEqual([before, []]);

    const target = await createWorld();
    const failing = { ...target.store, reschedule: () => Promise.reject(new StoreUnavailable('No answer')) };
    target.clock.time = source.clock.time + 2 * DAY;
    await expect(restore({ ...target.services, store: failing }, backup, installKey)).rejects.toThrow('No answer');
    await expect(restore(target.services, { ...backup, sha256: 'other' }, installKey)).rejects.toThrow(
      /another backup/,
    );
    target.clock.time += DAY;
    await restore(target.services, backup, installKey);
    await target.work();
    const [head] = await target.store.query(`game#${game.id}`, { to: 'd', descending: true, limit: 1 });
    const [{ timer }] = head.data.state.seats.filter((seat) => seat.timer);
    expect(timer.deadline).toBe(deadlineOf(await game.host.view(game.id)) + 3 * DAY);
    expect((await target.store.get(wakeKey(game.id))).due).toBeLessThanOrEqual(timer.deadline);
  });
});

it('rebuilds lists that are missing, wrong or ahead of their logs, and counts no game twice', async () => {
  const world = await createWorld();
  const ended = await world.startGame(2, { visibility: 'public' });
  await playOut(ended);
  const playing = await world.startGame(ended.players);
  const lobby = await world.openLobby([ended.host], { visibility: 'public' });
  await world.work();
  const { host } = ended;
  const paths = ['/v1/me/games', '/v1/me/games?awaiting=true', '/v1/lobby', `/v1/players/${host.id}`];
  const lists = () => Promise.all(paths.map(async (path) => ok(await host.get(path))));
  const healthy = await lists();
  expect(healthy[2].games).toMatchObject([{ id: lobby.id }]);

  const derived = (await everything(world.store)).filter(({ kind }) =>
    /my-game|past-game|lobby-entry|wake|standing/.test(kind),
  );
  await Promise.all(derived.map((item) => world.store.delete(item)));
  const stray = { ...lobbyKey(1, 'nosuchgame'), kind: 'lobby-entry', rev: 1, data: {} };
  const ahead = { ...activeGameKey(host.id, playing.id), kind: 'my-game', rev: 99, data: { shelf: 'none' } };
  await Promise.all([stray, ahead].map((item) => world.store.put(item)));
  expect(await lists()).not.toEqual(healthy);

  expect(await rebuildProjections(world.services)).toEqual({ games: 3, faults: [] });
  expect(await lists()).toEqual(healthy);
  expect(await world.store.get(stray)).toBeNull();
  expect(await world.store.get(wakeKey(playing.id))).not.toBeNull();
});

it('brings back nothing of a deleted account', async () => {
  const world = await createWorld();
  const game = await world.startGame(2, { visibility: 'public' });
  await playOut(game);
  await world.work();
  const traces = async () =>
    (await everything(world.store)).filter(({ pk, sk }) => `${pk} ${sk}`.includes(game.host.id));
  expect((await traces()).map(({ kind }) => kind)).toContain('leaderboard-entry');
  await deleteAccount(world.services, game.host.id);
  await world.advance(HOUR);
  await rebuildProjections(world.services);
  expect(await traces()).toEqual([]);
});

it('names each game whose log and cached state disagree, and no card', async () => {
  const world = await createWorld();
  const [sound, edited, holed, garbled] = await Promise.all([2, 2, 2, 2].map((count) => world.startGame(count)));
  const commits = ({ id }) => world.store.query(`game#${id}`, { to: 'd' });
  const last = (await commits(edited)).at(-1);
  last.data.state.game.deck.pop();
  await world.store.put(last);
  await world.store.delete((await commits(holed))[1]);
  const [first] = await commits(garbled);
  await world.store.put({ ...first, data: { ...first.data, events: null } });

  const { games, faults } = await checkLogs(world.store);
  const problemOf = ({ id }) => faults.find(({ gameId }) => gameId === id)?.problem;
  expect([games, ...[sound, edited, holed, garbled].map(problemOf)]).toEqual([
    4,
    undefined,
    'the cached state of commit 3 differs from the log in: game',
    'commit 2 is missing',
    'its log cannot be used (TypeError)',
  ]);
});
