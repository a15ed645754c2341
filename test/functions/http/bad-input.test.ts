import { randomBytes } from 'node:crypto';
import { decodeJwt, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../../shared/base/time.ts';
import { ok } from '../../support/client.ts';
import { createWorld } from '../../support/world.ts';

async function gameItems(store) {
  const items = [];
  for await (const item of store.scan()) if (item.pk.startsWith('game#')) items.push(item);
  return items;
}

async function firstTurn() {
  const world = await createWorld();
  const table = await world.startGame(3);
  const { prompt } = (await table.seats[0].view(table.id)).you;
  const before = await gameItems(world.store);

  /** Sends a move that must be refused with this problem, and must change nothing. */
  async function expectRefusal(token, body, status, code) {
    const answer = await world.request('POST', `${table.path}/moves`, { token, body });
    expect(answer).toMatchObject({ status, body: { status, code } });
    expect(answer.headers.get('content-type')).toBe('application/problem+json');
    expect(await gameItems(world.store)).toEqual(before);
    return answer.body;
  }
  return {
    world,
    table,
    prompt,
    token: table.seats[0].token,
    expectRefusal,
    valid: { promptId: prompt.id, move: { type: 'income' } },
  };
}

describe('a malformed move', () => {
  it.each([
    ['cut-off JSON', () => '{"promptId": ', 'invalid_json', /not valid JSON/],
    ['no body', () => '', 'invalid_request', /promptId: is missing/],
    ['a list', () => '[]', 'invalid_request', /body: must be an object/],
    ['null', () => 'null', 'invalid_request', /body: must be an object/],
    ['deep nesting', () => `${'['.repeat(8000)}${']'.repeat(8000)}`, 'invalid_request', /body: must be an object/],
    ['an unknown field', (valid) => ({ ...valid, seat: 0 }), 'invalid_request', /seat: .*promptId, move/],
    [
      'an unknown move',
      (valid) => ({ ...valid, move: { type: 'bribe' } }),
      'invalid_request',
      /move\.type: .*income.*challenge/,
    ],
    [
      'a field of another move',
      (valid) => ({ ...valid, move: { type: 'tax', target: 1 } }),
      'invalid_request',
      /move\.target/,
    ],
    [
      'a target as text',
      (valid) => ({ ...valid, move: { type: 'steal', target: '1' } }),
      'invalid_request',
      /move\.target: must be a/,
    ],
    [
      'an unknown role',
      (valid) => ({ ...valid, move: { type: 'block', role: 'king' } }),
      'invalid_request',
      /move\.role: .*duke/,
    ],
    [
      'a number for the prompt',
      (valid) => ({ ...valid, promptId: 7 }),
      'invalid_request',
      /promptId: must be a string/,
    ],
  ])('with %s gets a 400 that names the cause', async (_, bodyFrom, code, detail) => {
    const { token, valid, expectRefusal } = await firstTurn();
    expect((await expectRefusal(token, bodyFrom(valid), 400, code)).detail).toMatch(detail);
  });

  it('gets 413 just past 16 KB, and is read up to there, after a byte-order mark too', async () => {
    const { table, token, valid, expectRefusal } = await firstTurn();
    await expectRefusal(token, JSON.stringify(valid).padEnd(16_385), 413, 'body_too_large');
    ok(await table.seats[0].post(`${table.path}/moves`, `\ufeff${JSON.stringify(valid).padEnd(16_381)}`));
  });
});

describe('a well-formed move', () => {
  it.each([
    { type: 'coup', target: 1 },
    { type: 'steal', target: 0 },
    { type: 'steal', target: 99 },
    { type: 'pass' },
    { type: 'embezzle' },
  ])('such as %j gets 422 with the options', async (move) => {
    const { token, prompt, expectRefusal } = await firstTurn();
    expect((await expectRefusal(token, { promptId: prompt.id, move }, 422, 'illegal_move')).options).toEqual(
      prompt.options,
    );
  });

  it("for another player's prompt gets 409 with the caller's own view", async () => {
    const { table, valid, expectRefusal } = await firstTurn();
    const { game } = await expectRefusal(table.seats[1].token, valid, 409, 'prompt_closed');
    expect(game).toEqual(await table.seats[1].view(table.id));
  });

  it('for a prompt that never was gets 409', async () => {
    const { table, token, valid, expectRefusal } = await firstTurn();
    for (const promptId of ['x', `${table.id}-1-0`, `${table.id}-99999999999-0`, `${table.id}--0`]) {
      await expectRefusal(token, { ...valid, promptId }, 409, 'prompt_closed');
    }
  });

  it('from a stranger gets 404', async () => {
    const { world, valid, expectRefusal } = await firstTurn();
    await expectRefusal((await world.signUp('Zé')).token, valid, 404, 'game_not_found');
  });
});

describe('a token', () => {
  it('that is missing, garbled, forged, altered or unsigned gets 401', async () => {
    const { table, token, valid, expectRefusal } = await firstTurn();
    const claims = decodeJwt(token);
    const [header, payload] = token.split('.');
    await expectRefusal(undefined, valid, 401, 'unauthenticated');
    for (const bad of [
      'nonsense',
      'a.b.c',
      await new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(randomBytes(32)),
      await new SignJWT(claims).setProtectedHeader({ alg: 'HS512' }).sign(randomBytes(64)),
      `${header}.${payload}.${table.seats[1].token.split('.')[2]}`,
      `${header}.${payload}.`,
      new UnsecuredJWT(claims).encode(),
    ]) {
      await expectRefusal(bad, valid, 401, 'invalid_token');
    }
  });

  it('lasts a year unused', async () => {
    const { world, table, token, valid, expectRefusal } = await firstTurn();
    world.clock.time += 365 * DAY - 1000;
    ok(await table.seats[0].post('/v1/me/transfer-code'));
    world.clock.time += 1000;
    expect((await expectRefusal(token, valid, 401, 'invalid_token')).detail).toMatch(/expired/);
  });
});

describe('other requests', () => {
  it.each([
    [{ clock: { turnSeconds: 1 } }, /clock\.turnSeconds: must be at least 2/],
    [{ clock: { responseSeconds: 14 * 86_400 + 1 } }, /clock\.responseSeconds: must be at most 1209600/],
    [{ maxPlayers: 11 }, /maxPlayers: must be at most 10/],
    [{ rules: { preset: 'mine' } }, /rules\.preset: must be one of house, official/],
    [{ rules: { anyoneblocks: true } }, /rules\.anyoneblocks: .*anyoneBlocks/],
  ])('to create a game with %j get a 400', async (body, detail) => {
    const ana = await (await createWorld()).signUp('Ana');
    expect((await ana.post('/v1/games', body)).body).toMatchObject({
      status: 400,
      detail: expect.stringMatching(detail),
    });
  });

  it('get problems for bad queries, ids, routes and methods', async () => {
    const { world, table } = await firstTurn();
    const codeOf = async (path) => (await table.host.get(path)).body.code;
    for (const path of [
      `${table.path}/events?after=-1`,
      `${table.path}/events?limit=x`,
      '/v1/me/games?cursor=zzz',
      '/v1/lobby?cursor=zzz',
    ]) {
      expect(await codeOf(path)).toBe('invalid_request');
    }
    expect(await codeOf(`/v1/games/${'x'.repeat(3000)}`)).toBe('game_not_found');
    expect(await codeOf('/v1/games/%00%ff')).toBe('game_not_found');
    expect(await codeOf('/v1/nothing')).toBe('not_found');
    const wrongMethod = await world.request('GET', `${table.path}/moves`);
    expect([wrongMethod.status, wrongMethod.headers.get('allow')]).toEqual([405, 'POST']);
  });

  it('may come from any origin', async () => {
    const world = await createWorld();
    const { status, headers } = await world.request('OPTIONS', '/v1/games');
    expect([status, headers.get('access-control-allow-origin')]).toEqual([204, '*']);
    expect(headers.get('access-control-allow-headers')).toMatch(/Authorization.*Idempotency-Key/);
    const refused = await world.request('GET', '/v1/me');
    expect(refused.headers.get('access-control-allow-origin')).toBe('*');
    expect(refused.headers.get('access-control-expose-headers')).toMatch(/ETag/);
  });
});
