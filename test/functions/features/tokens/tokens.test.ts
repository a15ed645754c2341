import { describe, expect, it } from 'vitest';
import { ROUTES } from '../../../../functions/app/routes.ts';
import { MAX_TOKENS_OF_A_KIND } from '../../../../functions/features/tokens/issue.ts';
import { DAY, MINUTE } from '../../../../shared/base/time.ts';
import { SCOPES } from '../../../../shared/protocol/index.ts';
import { HOOK, HOOKS_ALLOWED, outcome, personalToken } from '../../../support/access.ts';
import { ok } from '../../../support/client.ts';
import { STORE_KINDS } from '../../../support/stores.ts';
import { createWorld } from '../../../support/world.ts';

async function withAna(options = {}) {
  const world = await createWorld({ env: HOOKS_ALLOWED, ...options });
  return { world, ana: await world.signUp('Ana') };
}

const channelIds = async (player) => ok(await player.get('/v1/me/channels')).channels.map(({ id }) => id);

describe('a personal token', () => {
  it.each(SCOPES)('with only %s opens the routes of that scope and no others', async (scope) => {
    const { world, ana } = await withAna();
    const { token } = await personalToken(world, ana, [scope]);
    for (const { method, path, access } of ROUTES.filter(({ access }) => !['public', 'token'].includes(access))) {
      const needed = access === 'optional' ? 'read' : access;
      const allowed = needed === scope || (needed === 'read' && scope === 'play');
      const { body } = await world.request(method, path.replace(/{\w+}/g, 'x'), { token });
      expect(body.code !== 'insufficient_scope', `${method} ${path}`).toBe(allowed);
    }
  });

  it('cannot get at any other credential, even with every scope', async () => {
    const { world, ana } = await withAna();
    const script = await personalToken(world, ana, SCOPES);
    for (const path of ['/v1/me/tokens', '/v1/me/recovery-code', '/v1/me/transfer-code', '/oauth/consent']) {
      expect(outcome(await script.post(path)), path).toBe('insufficient_scope');
    }
    expect(outcome(await script.delete('/v1/me'))).toBe('insufficient_scope');
    const giving = ['SignedIn', 'SignedUp', 'RecoveryCode', 'PersonalToken', 'TransferCode', 'Consent', 'AccessToken'];
    const accesses = ROUTES.filter(({ returns }) => giving.includes(returns)).map(({ access }) => access);
    expect(new Set(accesses)).toEqual(new Set(['public', 'device']));
  });

  it('may revoke itself with any scope, and others only with account', async () => {
    const { world, ana } = await withAna();
    const [one, other] = [
      await personalToken(world, ana, ['notifications']),
      await personalToken(world, ana, ['read']),
    ];
    expect(outcome(await one.delete(`/v1/me/tokens/${other.id}`))).toBe('insufficient_scope');
    expect(outcome(await one.delete('/v1/me/tokens/current'))).toBe(204);
    expect(outcome(await one.get('/v1/me/channels'))).toBe('invalid_token');

    ok(await (await world.signUp('Bruno')).delete(`/v1/me/tokens/${other.id}`));
    expect(outcome(await other.get('/v1/me'))).toBe(200);
  });

  it('is made once for an Idempotency-Key, and a repeat cannot undo its revocation', async () => {
    const { world, ana } = await withAna();
    const make = () => ana.post('/v1/me/tokens', { name: 'Bot', scopes: ['play'] }, { 'idempotency-key': 'k' });
    const made = ok(await make());
    await world.advance(5 * MINUTE);
    expect(ok(await make())).toEqual(made);
    ok(await ana.delete(`/v1/me/tokens/${made.id}`));
    for (const wait of [0, DAY]) {
      await world.advance(wait);
      expect(outcome(await make())).toBe('idempotency_key_reused');
      expect(outcome(await world.as(made.token).get('/v1/me'))).toBe('invalid_token');
    }
  });

  it('takes its channels along when revoked, even one added through an instance that still trusted it', async () => {
    const { world, ana } = await withAna();
    const own = ok(await ana.post('/v1/me/channels', HOOK));
    const script = await personalToken(world, ana, ['notifications']);
    const elsewhere = world.instance().as(script.token);
    ok(await elsewhere.post('/v1/me/channels', { ...HOOK, url: `${HOOK.url}1` }));

    ok(await ana.delete(`/v1/me/tokens/${script.id}`));
    expect(await channelIds(ana)).toEqual([own.id]);
    ok(await elsewhere.post('/v1/me/channels', { ...HOOK, url: `${HOOK.url}2` }));
    await world.advance(MINUTE);
    expect(outcome(await elsewhere.get('/v1/me/channels'))).toBe('invalid_token');
    await world.advance(MINUTE);
    expect(await channelIds(ana)).toEqual([own.id]);
  });

  it('expires, and its channels with it', async () => {
    const { world, ana } = await withAna();
    const script = await personalToken(world, ana, ['notifications'], { expiresInDays: 2 });
    ok(await script.post('/v1/me/channels', HOOK));
    await world.advance(2 * DAY - 1000);
    expect(await channelIds(script)).toHaveLength(1);
    await world.advance(1000);
    expect(outcome(await script.get('/v1/me/channels'))).toBe('invalid_token');
    expect(await channelIds(ana)).toEqual([]);
  });
});

describe('devices', () => {
  it('cannot issue anything once revoked, even on an instance that still trusts them', async () => {
    const { world, ana } = await withAna();
    const elsewhere = world.instance().as(ana.token);
    ok(await elsewhere.get('/v1/me'));
    const { code } = ok(await ana.post('/v1/me/transfer-code'));
    ok(await world.as().post('/v1/tokens/recover', { recoveryCode: ana.recoveryCode, signOutOthers: true }));

    expect(outcome(await elsewhere.get('/v1/me'))).toBe(200);
    expect(outcome(await elsewhere.post('/v1/me/recovery-code'))).toBe('invalid_token');
    expect(outcome(await world.as().post('/v1/tokens/transfer', { code }))).toBe('invalid_transfer_code');
  });

  it('make way for a new one, oldest first, while personal tokens are refused past their number', async () => {
    const { world, ana } = await withAna();
    let newest;
    for (let made = 0; made < MAX_TOKENS_OF_A_KIND; made++) {
      world.clock.time++;
      newest = world.as(ok(await world.as().post('/v1/tokens/recover', { recoveryCode: ana.recoveryCode })).token);
      await personalToken(world, newest, ['read']);
    }
    expect(outcome(await ana.get('/v1/me'))).toBe('invalid_token');
    expect(outcome(await newest.post('/v1/me/tokens', { name: 'More', scopes: ['read'] }))).toBe('limit_reached');
    expect(ok(await newest.get('/v1/me/tokens')).tokens).toHaveLength(2 * MAX_TOKENS_OF_A_KIND);
  });
});

describe('a transfer code', () => {
  it.each(STORE_KINDS)('signs in exactly one of the devices that race for it, on %s', async (store) => {
    const { world, ana } = await withAna({ store });
    const { code, url } = ok(await ana.post('/v1/me/transfer-code'));
    expect(url).toBe(`http://127.0.0.1:8787/transfer#${code}`);
    const tries = await Promise.all(
      [1, 2, 3, 4].map(() => world.instance().as().post('/v1/tokens/transfer', { code })),
    );
    expect(tries.map(outcome).sort()).toEqual([201, ...Array(3).fill('invalid_transfer_code')]);

    const { token } = tries.find(({ status }) => status === 201).body;
    ok(await ana.delete('/v1/me/tokens/current'));
    expect(ok(await world.as(token).get('/v1/me')).id).toBe(ana.id);
  });

  it('is taken as people type or paste it, for ten minutes', async () => {
    const { world, ana } = await withAna();
    const redeem = async (spell, wait) => {
      const made = ok(await ana.post('/v1/me/transfer-code'));
      world.clock.time += wait;
      return outcome(await world.as().post('/v1/tokens/transfer', { code: spell(made) }));
    };
    expect(await redeem(({ code }) => ` ${code.toLowerCase().replace('-', ' ').replaceAll('0', 'o')}\n`, 0)).toBe(201);
    expect(await redeem(({ url }) => url, 10 * MINUTE - 1)).toBe(201);
    expect(await redeem(({ code }) => code, 10 * MINUTE)).toBe('invalid_transfer_code');
  });
});
