import { describe, expect, it } from 'vitest';
import { FairQueue } from '../../../../functions/features/bots/fair-queue.ts';
import { BEAT, botsJob, SEARCHES_PER_HOST } from '../../../../functions/features/bots/job.ts';
import { botsKey } from '../../../../functions/features/bots/work.ts';
import { changeGame } from '../../../../functions/games/change-game.ts';
import { readHead } from '../../../../functions/games/log.ts';
import { runDue } from '../../../../functions/platform/due-work.ts';
import { DAY } from '../../../../shared/base/time.ts';
import { chooseMove } from '../../../../shared/bots/index.ts';
import { verifyExport } from '../../../../shared/export/index.ts';
import { ok } from '../../../support/client.ts';
import { createWorld, WORLD_JOBS } from '../../../support/world.ts';

async function againstBots(world, levels, options = {}) {
  const { id, path, host } = await world.openLobby(1, { maxPlayers: 10, ...options });
  for (const level of levels) ok(await host.post(`${path}/bots`, { level }));
  ok(await host.post(`${path}/start`));
  return { id, path, host };
}

/** Runs the reactions to commits, and then the bots once with the given options. */
async function runBots(world, id, options) {
  for (const entry of await world.store.due('commit', { to: world.clock.time }))
    await runDue(world.services, WORLD_JOBS, entry);
  return runDue(world.services, { bots: botsJob({ wait: async () => {}, ...options }) }, botsKey(id));
}

/** A duel in which the bot is being asked. */
async function botToAnswer(world, level = 'normal') {
  const game = await againstBots(world, [level]);
  if ((await game.host.view(game.id)).you.prompt) await game.host.move(game.id, { type: 'tax' });
  return { ...game, version: (await game.host.view(game.id)).version };
}

const errorsOf = (world) => world.logLines.filter((line) => !line.includes('"level":"info"'));

describe('bots on the server', () => {
  it.each([
    [['hard'], { preset: 'official', duelDraft: true }],
    [['easy', 'normal', 'normal'], { inquisitor: true, reformation: true }],
  ])('play a whole game as %j, against a client that feeds a bot from the API', async (levels, rules) => {
    const world = await createWorld();
    const { id, path, host } = await againstBots(world, levels, { rules });
    for (await world.work(); ; await world.work()) {
      const view = await host.view(id);
      if (view.status !== 'playing') break;
      await host.move(id, chooseMove({ level: 'normal', view, events: await host.events(id), seed: view.version }));
    }
    expect(verifyExport(ok(await host.get(`${path}/export`))).status).toBe('verified');
    expect(ok(await host.get(`/v1/players/${host.id}`))).toMatchObject({ rating: null, record: { games: 1 } });
    expect(await world.store.get(botsKey(id))).toBeNull();
    expect(errorsOf(world)).toEqual([]);
  });

  it('are told what a client in their seat is told, with a seed that is not the deck’s', async () => {
    const world = await createWorld();
    const { id, host } = await botToAnswer(world);
    const { state } = await readHead(world.store, id);
    const questions = [];
    await runBots(world, id, { think: (question) => questions.push(question) && chooseMove(question) });

    const [{ view, events }] = questions;
    const withoutHand = ({ seq, at, hand, ...event }) => event;
    expect(events.map(withoutHand)).toEqual((await host.events(id)).slice(0, state.seq).map(withoutHand));
    expect(events.find(({ type }) => type === 'cards_dealt').hand).toEqual(state.game.seats[view.you.seat].hand);
    expect(JSON.stringify(questions)).not.toMatch(new RegExp(`${state.seed}|"deck"|"hands"`));
  });

  it.each([
    [0, BEAT],
    [37, BEAT],
    [BEAT - 1, BEAT],
    [BEAT + 5, 2 * BEAT],
  ])('that think for %i ms answer after %i', async (thinking, delay) => {
    const world = await createWorld();
    const { id } = await botToAnswer(world);
    const asked = world.clock.time;
    const wait = async (milliseconds) => {
      world.clock.time += milliseconds;
    };
    await runBots(world, id, { wait, think: (question) => wait(thinking).then(() => chooseMove(question)) });
    expect((await readHead(world.store, id)).at - asked).toBe(delay);
  });

  it('answer once when two workers run them at the same time', async () => {
    const world = await createWorld({ store: 'dynamodb' });
    const { id } = await botToAnswer(world);
    const { n } = await readHead(world.store, id);
    await runBots(world, id, { wait: () => runBots(world, id) });
    expect((await readHead(world.store, id)).n).toBe(n + 1);
  });

  it('still answer when their thinking fails', async () => {
    const world = await createWorld();
    const { id, host, version } = await botToAnswer(world);
    await runBots(world, id, { think: () => Promise.reject(new Error('out of memory')) });
    expect((await host.view(id)).version).toBeGreaterThan(version);
    expect(errorsOf(world)).toEqual([expect.stringContaining('bot failed')]);
  });

  it('finish a game with no person left without a pause, in a few commits', async () => {
    const world = await createWorld();
    const { id, path, host } = await againstBots(world, Array(5).fill('hard'));
    ok(await host.post(`${path}/resign`));
    const { n } = await readHead(world.store, id);
    let pauses = 0;
    while ((await runBots(world, id, { wait: async () => pauses++ })).status === 'ran');
    const head = await readHead(world.store, id);
    expect([head.state.status, pauses]).toEqual(['finished', 0]);
    expect(head.n - n).toBeLessThan(12);
    expect(verifyExport(ok(await host.get(`${path}/export`))).status).toBe('verified');
  });
});

describe('a bot that stands in', () => {
  /** Seat 0 misses a turn and a response, and its next turn is open. */
  async function withAbsentSeat() {
    const world = await createWorld();
    const game = await world.startGame(2, { botTakeover: true, clock: { responseSeconds: 43_200 } });
    await world.advance(DAY);
    await game.seats[1].move(game.id, { type: 'tax' });
    world.clock.time += DAY / 2;
    expect((await game.seats[1].view(game.id)).seats[0]).toMatchObject({
      absent: true,
      bot: false,
      botLevel: 'normal',
    });
    return { world, ...game };
  }

  it('plays an absent seat, and its deeds stay out of that player’s record', async () => {
    const { world, id, path, seats } = await withAbsentSeat();
    await runBots(world, id, { think: () => ({ type: 'tax' }) });
    await seats[1].move(id, { type: 'pass' });
    await seats[1].move(id, { type: 'exchange' });
    await runBots(world, id, { think: () => ({ type: 'challenge' }) });
    expect((await seats[1].events(id)).findLast(({ type }) => type === 'challenged')).toMatchObject({ seat: 0 });
    ok(await seats[1].post(`${path}/resign`));
    await world.work();
    const { record } = ok(await seats[1].get(`/v1/players/${seats[0].id}`));
    expect(record).toMatchObject({ games: 1, promptsMissed: 2, challenges: 0, bluffs: 0 });
  });

  it('gives way to a player who returns while it thinks', async () => {
    const { world, id, seats } = await withAbsentSeat();
    expect((await runBots(world, id, { wait: () => seats[0].view(id) })).status).toBe('ran');
    const { you, turnNumber } = await seats[0].view(id);
    expect([you.prompt.kind, turnNumber, you.prompt.deadline]).toEqual(['turn', 3, expect.any(String)]);
  });
});

describe('hard bots', () => {
  it("search for each host in turn, however many of one host's are waiting", async () => {
    const queue = new FairQueue();
    const served = [];
    await Promise.all([...'aaaabbc'].map((owner) => queue.run(owner, async () => served.push(owner))));
    expect(served.join('')).toBe('abcabaa');
  });

  it("leave room for other hosts' games", async () => {
    const world = await createWorld();
    const ana = await world.signUp('Ana');
    const ids = [];
    while (ids.length <= SEARCHES_PER_HOST) {
      const { id, path } = await world.openLobby([ana]);
      ok(await ana.post(`${path}/bots`, { level: 'hard' }));
      if (ok(await ana.post(`${path}/start`)).you.prompt) await ana.move(id, { type: 'tax' });
      ids.push(id);
    }
    ids.push((await botToAnswer(world, 'hard')).id);
    for (const entry of await world.store.due('commit', { to: world.clock.time }))
      await runDue(world.services, WORLD_JOBS, entry);

    const owners = [];
    const think = ({ view }, owner) => owners.push(owner) && view.you.prompt.options[0];
    const jobs = { bots: botsJob({ think, wait: async () => {} }) };
    const results = await Promise.all(ids.map((id) => runDue(world.services, jobs, botsKey(id))));
    expect(owners.filter((owner) => owner === ana.id)).toHaveLength(SEARCHES_PER_HOST);
    expect(owners).toHaveLength(SEARCHES_PER_HOST + 1);
    expect(results.filter(({ due }) => due > world.clock.time)).toHaveLength(1);
  });

  it('do not search for a player who is absent', async () => {
    const world = await createWorld();
    const { id, host } = await botToAnswer(world, 'hard');
    const seat = (await host.view(id)).you.seat;
    await changeGame(world.services, id, (change) => change.emit({ type: 'seat_absent', seat }));
    const levels = [];
    await runBots(world, id, { think: ({ level, view }) => levels.push(level) && view.you.prompt.options[0] });
    expect(levels).toEqual(['normal']);
  });
});
