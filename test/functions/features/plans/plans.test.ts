import { describe, expect, it } from 'vitest';
import { DAY } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

const [PASS, CHALLENGE, INCOME, TAX] = ['pass', 'challenge', 'income', 'tax'].map((type) => ({ type }));

async function table(players = 3, options = {}) {
  const world = await createWorld();
  const game = await world.startGame(players, options);
  const { id, path, seats } = game;
  const read = async (seat, query = '') => ok(await seats[seat].get(`${path}/plan${query}`));
  const put = (seat, planId, answers) => seats[seat].put(`${path}/plan`, { id: planId, answers });
  const plan = async (seat, answers) => ok(await put(seat, (await read(seat)).id, answers));
  const move = (seat, played) => seats[seat].move(id, played);
  return { ...game, world, read, put, plan, move };
}

const byKey = ({ questions }, field) =>
  Object.fromEntries(questions.map((question) => [question.key, question[field]]));

describe('the questions', () => {
  it('come with words for every option, in the language asked for', async () => {
    const { read, seats } = await table(3, { rules: { preset: 'official', inquisitor: true } });
    const { questions } = await read(1);
    const keys = 'turn blocked steal assassinate examine foreign_aid bystander lose challenged doubt_2 doubt_0';
    expect(questions.map(({ key }) => key).join(' ')).toBe(keys);
    for (const { options, choices, suggested, answer, text } of questions) {
      expect([choices.length, answer]).toEqual([options.length, null]);
      expect(options).toContainEqual(suggested);
      expect(JSON.stringify([text, choices])).not.toMatch(/undefined|null|""/);
    }
    expect(byKey(await read(1, '?locale=pt-BR'), 'text')).toMatchObject({
      steal: 'Se alguém tentar extorquir você',
      doubt_0: `Contestar ${seats[0].name} se alegar`,
    });
  });

  it('are not for a spectator, and a lobby has none', async () => {
    const { world, path } = await table(2, { visibility: 'public' });
    expect((await (await world.signUp('Other')).get(`${path}/plan`)).body.code).toBe('not_seated');
    const lobby = await world.openLobby(1);
    const { id, questions } = ok(await lobby.host.get(`${lobby.path}/plan`));
    expect(questions).toEqual([]);
    expect((await lobby.host.put(`${lobby.path}/plan`, { id, answers: {} })).body.code).toBe('game_not_started');
  });
});

describe('a plan', () => {
  it('plays the coming round, tells its owner so, and sends them no call to move', async () => {
    const { world, id, seats, plan, read, move } = await table();
    expect((await seats[1].view(id)).you).toMatchObject({ planNeeded: true, answersAhead: false });
    await plan(1, { turn: TAX, bystander: PASS, steal: null });
    await plan(2, { bystander: PASS });
    expect((await seats[1].view(id)).you).toMatchObject({ planNeeded: false, answersAhead: true });
    const game = await move(0, TAX);
    expect(game).toMatchObject({ action: { actor: 1, type: 'tax' }, waitingOn: [{ seat: 0 }] });
    await world.work();
    expect(ok(await seats[1].get('/v1/me/games?awaiting=true')).games).toEqual([]);

    const after = await read(1);
    expect(after.report.map(({ text }) => text)).toEqual([
      `Turn 1: ${seats[0].name} claims the Duke to take 3 coins as tax. Your plan answered: Pass.`,
      'Turn 2: your plan played Tax.',
    ]);
    expect(byKey(after, 'answer')).toMatchObject({ turn: null, bystander: PASS, steal: null });
    expect(byKey(after, 'prefill')).toMatchObject({
      turn: byKey(after, 'suggested').turn,
      blocked: PASS,
      bystander: PASS,
      steal: null,
    });
  });

  it('says why it lapsed', async () => {
    const { plan, read, move } = await table(2);
    await plan(1, { turn: TAX, steal: PASS });
    await move(0, { type: 'steal', target: 1 });
    expect((await read(1)).report.at(-1)).toMatchObject({
      keys: ['turn'],
      lapse: 'robbed',
      text: expect.stringContaining('robbed'),
    });
  });

  it('leaves no trace for the others', async () => {
    const { path, seats, plan } = await table();
    const seen = async () => {
      const answers = await Promise.all(['', '/events', '/plan'].map((rest) => seats[2].get(path + rest)));
      return answers.map(({ body, headers }) => [body, headers.get('etag')]);
    };
    const before = await seen();
    await plan(1, { turn: TAX, doubt_2: { type: 'challenge', claim: 'duke' } });
    expect(await seen()).toEqual(before);
  });

  it.each([
    [{ turn: { type: 'coup', target: 0 } }],
    [{ bystander: CHALLENGE }],
    [{ doubt_1: CHALLENGE }],
    [{ nap: PASS }],
  ])('refuses %j and keeps what was planned', async (answers) => {
    const { plan, put, read } = await table();
    const { id } = await plan(1, { steal: PASS });
    const { status, body } = await put(1, id, answers);
    expect([status, body.detail]).toEqual([422, expect.stringContaining(Object.keys(answers)[0])]);
    expect(byKey(await read(1), 'answer').steal).toEqual(PASS);
  });

  it('holds though the game has moved on, unless that would have voided it', async () => {
    const { put, read, move } = await table();
    const { id } = await read(2);
    await move(0, { type: 'steal', target: 2 });
    for (const seat of [1, 2]) await move(seat, PASS);
    const { status, body } = await put(2, id, { turn: INCOME });
    expect([status, body.code, body.plan]).toEqual([409, 'plan_stale', await read(2)]);
    expect(byKey(ok(await put(2, id, { steal: CHALLENGE })), 'answer').steal).toEqual(CHALLENGE);
    expect((await put(2, 'nonsense', {})).body.code).toBe('plan_stale');
  });

  it('plays one turn however often its request is repeated', async () => {
    const { id, seats, put, read, move } = await table(2);
    const asked = await read(0);
    const answers = await Promise.all([1, 2, 3].map(() => put(0, asked.id, { turn: INCOME })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    await move(1, INCOME);
    expect((await seats[0].view(id)).you.prompt.kind).toBe('turn');
  });

  it('goes with a move, and then either both count or neither does', async () => {
    const { id, path, seats, plan } = await table(2);
    await plan(1, { turn: INCOME, bystander: PASS });
    const promptId = (await seats[0].view(id)).you.prompt.id;
    const send = (move) =>
      seats[0].post(`${path}/moves`, {
        promptId,
        move,
        plan: { answers: { turn: { type: 'assassinate', target: 1 } } },
      });
    expect((await send(INCOME)).status).toBe(422);
    const game = ok(await send(TAX));
    expect(game).toMatchObject({ turnNumber: 3, action: { type: 'assassinate' } });
    expect(ok(await send(TAX))).toEqual(game);
  });

  it('comes before standing orders, and one call ends both', async () => {
    const { id, path, seats, plan, move } = await table();
    ok(await seats[1].put(`${path}/orders`, { orders: [{ when: { kind: 'turn' }, then: INCOME }], until: 'game_end' }));
    await plan(1, { turn: TAX, bystander: PASS });
    expect((await move(0, INCOME)).action.type).toBe('tax');
    expect(ok(await seats[1].get('/v1/me/export')).games[0].plan).toMatchObject({ bystander: PASS });
    expect((await seats[1].view(id)).you.hasOrders).toBe(true);
    expect(ok(await seats[1].delete(`${path}/answers`)).you).toMatchObject({ hasOrders: false, answersAhead: false });
  });

  it('cannot keep a game running with nobody there', async () => {
    const { world, id, seats, plan, read } = await table();
    for (const seat of [2, 1, 0]) await plan(seat, { ...byKey(await read(seat), 'suggested'), turn: INCOME });
    await world.advance(12 * DAY);
    expect(await seats[0].view(id)).toMatchObject({ status: 'abandoned', turnNumber: 11 });
  });
});
