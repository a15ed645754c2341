import { createECDH, randomBytes } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { issueToken } from '../../../../functions/features/tokens/issue.ts';
import { DAY, HOUR, MINUTE, toTimestamp } from '../../../../shared/base/time.ts';
import { HOOK, HOOKS_ALLOWED, outcome, personalToken } from '../../../support/access.ts';
import { ok } from '../../../support/client.ts';
import { createWorld } from '../../../support/world.ts';

const push = (path) => ({
  type: 'push',
  endpoint: `http://127.0.0.1:9/${path}`,
  keys: { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: randomBytes(16).toString('base64url') },
});

async function twoDevices(options = {}) {
  const world = await createWorld({ env: HOOKS_ALLOWED, ...options });
  const ana = await world.signUp('Ana');
  const signedIn = await world.as().post('/v1/tokens/recover', { recoveryCode: ana.recoveryCode, deviceName: 'Phone' });
  const listed = async () => ok(await ana.get('/v1/me/tokens')).tokens.find(({ name }) => name === 'Phone');
  return { world, ana, listed, phone: { id: (await listed()).id, ...world.as(ok(signedIn).token) } };
}

const channelIds = async (player) => ok(await player.get('/v1/me/channels')).channels.map(({ id }) => id);

describe('disconnecting', () => {
  it("ends a device's pushes, even one added in its last minute, and keeps the other channels", async () => {
    const { world, ana, phone } = await twoDevices();
    const kept = [
      ok(await ana.post('/v1/me/channels', push('a'))).id,
      ok(await phone.post('/v1/me/channels', HOOK)).id,
    ];
    const elsewhere = world.instance().as(phone.token);
    ok(await elsewhere.post('/v1/me/channels', push('b')));
    ok(await ana.delete(`/v1/me/tokens/${phone.id}`));
    expect(await channelIds(ana)).toEqual(kept);
    ok(await elsewhere.post('/v1/me/channels', push('c')));
    await world.advance(2 * MINUTE);
    expect(await channelIds(ana)).toEqual(kept);
  });

  it('takes every sign-in of an app, unless the app gives one up itself', async () => {
    const { world, ana } = await twoDevices();
    const tokens = [];
    for (const [name, origin] of [
      ['Tracker', 'http://127.0.0.1:5001'],
      ['Tracker', 'http://127.0.0.1:5001'],
      ['Tracker', 'http://127.0.0.1:5002'],
      ['Tracker', 'https://other.example'],
      ['Other', 'http://127.0.0.1:5001'],
    ]) {
      const { token, grant } = await issueToken(world.services, ana.id, { kind: 'app', name, origin });
      tokens.push({ id: grant.id, ...world.as(token) });
    }
    const working = () => Promise.all(tokens.map(async (app) => outcome(await app.get('/v1/me')) === 200));
    ok(await tokens[0].delete('/v1/me/tokens/current'));
    expect(await working()).toEqual([false, true, true, true, true]);
    ok(await ana.delete(`/v1/me/tokens/${tokens[1].id}`));
    expect(await working()).toEqual([false, false, false, true, true]);
  });

  it('signs out all others', async () => {
    const { world, ana, phone } = await twoDevices();
    await personalToken(world, ana, ['read']);
    ok(await phone.post('/v1/me/channels', push('b')));
    const own = ok(await ana.post('/v1/me/channels', push('a')));
    expect(outcome(await ana.delete('/v1/me/tokens/'))).toBe('invalid_request');
    ok(await phone.get('/v1/me'));
    ok(await ana.delete('/v1/me/tokens'));
    expect(ok(await ana.get('/v1/me/tokens')).tokens).toMatchObject([{ current: true }]);
    expect(outcome(await phone.get('/v1/me'))).toBe('invalid_token');
    expect(await channelIds(ana)).toEqual([own.id]);
  });
});

describe('a device', () => {
  it('stays signed in while it is used, and for a year after, which a personal token does not', async () => {
    const { world, ana, phone } = await twoDevices();
    const script = await personalToken(world, ana, ['read']);
    for (let week = 1; week <= 60; week++) {
      world.clock.time += 7 * DAY;
      ok(await phone.get('/v1/me/games'));
      expect(outcome(await script.get('/v1/me'))).toBe(week <= 52 ? 200 : 'invalid_token');
    }
    expect(outcome(await ana.get('/v1/me'))).toBe('invalid_token');
    world.clock.time += 365 * DAY;
    expect(outcome(await phone.get('/v1/me'))).toBe('invalid_token');
  });

  it('has its use noted by a read every six hours, and never by a move', async () => {
    const { world, ana, phone, listed } = await twoDevices();
    const { id, seats } = await world.startGame([{ ...phone, id: ana.id }, await world.signUp('Bia')]);
    if (seats[0].id !== ana.id) await seats[0].move(id, { type: 'income' });
    const { prompt } = (await phone.view(id)).you;
    const signedInAt = toTimestamp(world.clock.time);
    world.clock.time += 7 * HOUR;
    ok(await phone.post(`/v1/games/${id}/moves`, { promptId: prompt.id, move: { type: 'income' } }));
    expect((await listed()).lastUsedAt).toBe(signedInAt);

    const readAt = toTimestamp(world.clock.time);
    for (const wait of [0, 5 * HOUR]) {
      world.clock.time += wait;
      await phone.view(id);
      expect((await listed()).lastUsedAt).toBe(readAt);
    }
  });

  it('is not brought back by the note of its use', async () => {
    const { world, ana, phone, listed } = await twoDevices();
    world.clock.time += DAY;
    const elsewhere = world.instance().as(phone.token);
    ok(await elsewhere.patch('/v1/me', {}));
    ok(await ana.delete(`/v1/me/tokens/${phone.id}`));
    ok(await elsewhere.get('/v1/me'));
    expect(await listed()).toBeUndefined();
  });

  it("can be renamed, by its player's devices only", async () => {
    const { world, ana, phone } = await twoDevices();
    const rename = (by) => by.patch(`/v1/me/tokens/${phone.id}`, { name: ' Old  tablet ' });
    expect(outcome(await rename(await world.signUp('Bia')))).toBe('not_found');
    expect(ok(await rename(ana))).toMatchObject({ id: phone.id, name: 'Old tablet' });
    ok(await phone.get('/v1/me'));
  });

  it('signs in from a pasted link whose first answer was lost, and nobody else does', async () => {
    const { world, ana } = await twoDevices();
    const { url } = ok(await ana.post('/v1/me/transfer-code'));
    const code = `${url.replace('#', `?fbclid=${'x'.repeat(200)}#`)}.`;
    const redeem = (key) => world.as().post('/v1/tokens/transfer', { code }, { 'idempotency-key': key });
    const { token } = ok(await redeem('mine'));
    expect(ok(await redeem('mine')).token).toBe(token);
    expect(outcome(await redeem('theirs'))).toBe('invalid_transfer_code');
    ok(await world.as(token).delete('/v1/me/tokens/current'));
    expect(outcome(await redeem('mine'))).toBe('invalid_transfer_code');
  });
});
