import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../../shared/base/time.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

const recover = (world, body) => world.request('POST', '/v1/tokens/recover', { body });

describe('signing up', () => {
  it('takes what people type', async () => {
    const world = await createWorld();
    const player = await world.signUp('  Joa\u0303o \t da  Silva ', { timeZone: 'america/sao paulo', locale: 'pt_br' });
    expect(ok(await player.get('/v1/me'))).toMatchObject({
      name: 'João da Silva',
      timeZone: 'America/Sao_Paulo',
      locale: 'pt-BR',
      sleep: { from: '23:00', to: '08:00' },
    });
  });

  it.each(['', '   ', '\u200b', 'x'.repeat(41), 'bell\u0007', 'red\u001b[31m', 'evil\u202e'])(
    'refuses the name %j',
    async (name) => {
      const answer = await (await createWorld()).request('POST', '/v1/players', { body: { name } });
      expect(answer).toMatchObject({ status: 400, body: { errors: [{ field: 'name' }] } });
    },
  );

  it('stores neither the token nor the recovery code', async () => {
    const world = await createWorld();
    const { token, recoveryCode } = await world.signUp('Ana');
    let stored = world.logLines.join();
    for await (const item of world.store.scan()) stored += JSON.stringify(item);
    expect(stored).toContain('Ana');
    for (const secret of [token.split('.')[2], recoveryCode, recoveryCode.replaceAll('-', '')])
      expect(stored).not.toContain(secret);
  });
});

describe('a recovery code', () => {
  it('brings a player back, however it is typed, and leaves other devices signed in', async () => {
    const world = await createWorld();
    const ana = await world.signUp('Ana');
    const back = await recover(world, { recoveryCode: ` ${ana.recoveryCode.toLowerCase().replaceAll('-', ' ')}\r\n` });
    expect(back).toMatchObject({ status: 201, body: { player: { id: ana.id } } });
    expect(ok(await world.as(back.body.token).get('/v1/me/tokens')).tokens).toHaveLength(2);
    ok(await ana.get('/v1/me'));
  });

  it('can sign the others out: here at once, and on other instances within a minute', async () => {
    const world = await createWorld();
    const ana = await world.signUp('Ana');
    const elsewhere = world.instance().as(ana.token);
    for (const device of [ana, elsewhere]) ok(await device.get('/v1/me'));
    const { token } = ok(await recover(world, { recoveryCode: ana.recoveryCode, signOutOthers: true }));
    expect((await ana.get('/v1/me')).status).toBe(401);
    world.clock.time += MINUTE;
    expect((await elsewhere.get('/v1/me')).body.detail).toMatch(/revoked/);
    ok(await world.as(token).get('/v1/me'));
  });

  it('stops working once it is reissued', async () => {
    const world = await createWorld();
    const ana = await world.signUp('Ana');
    const { recoveryCode } = ok(await ana.post('/v1/me/recovery-code'));
    expect((await recover(world, { recoveryCode: ana.recoveryCode })).body.code).toBe('invalid_recovery_code');
    expect(ok(await recover(world, { recoveryCode })).player.id).toBe(ana.id);
  });
});

it('shows a new name in the games under way', async () => {
  const world = await createWorld();
  const table = await world.startGame(2);
  ok(await table.seats[0].patch('/v1/me', { name: 'Renata' }));
  expect((await table.seats[1].view(table.id)).seats[0].name).toBe('Renata');
});
