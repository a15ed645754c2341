// Addresses that are not ours go only to functions that open no connection. The client is given loopback alone.
import { describe, expect, it } from 'vitest';
import { isPublicAddress, refusalOf } from '../../../../functions/features/notify/address-guard.ts';
import { createGuardedClient, guardedLookup } from '../../../../functions/features/notify/guarded-client.ts';
import { readSettings } from '../../../../functions/platform/settings.ts';
import { startReceiver } from '../../../support/receiver.ts';

const words = (text) => text.trim().split(/\s+/);
const allowing = (text) => readSettings({ COUP_ALLOW_PRIVATE_TARGETS: text }).allowPrivateTargets;
const resolvingTo = (addresses) => async () => addresses.map((address) => ({ address, family: 4 }));
const post = (options, url) =>
  createGuardedClient({ allowed: ['127.0.0.1'], ...options })({ url, headers: {}, body: '{}' });

describe('the address guard', () => {
  it('takes public unicast addresses only', () => {
    const refused = words(`0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 192.0.2.1
      224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 ::a00:1 64:ff9b::a00:1
      2002:a00:1:: 2001::1 2001:db8::1 4000::1 nonsense`);
    expect(refused.filter(isPublicAddress)).toEqual([]);
    expect(words('11.0.0.1 172.32.0.1 100.128.0.1 2a00::1').every(isPublicAddress)).toBe(true);
  });

  it('sees through the ways of writing a private address, and wants HTTPS', () => {
    const refused =
      words(`https://127.1 https://2130706433 https://0x7f.0.0.1 https://0177.0.0.1 https://[::ffff:7f00:1]
      https://LOCALHOST. https://a.localhost https://db.internal https://intranet https://example.org@10.0.0.1
      https://①②⑦.0.0.1 http://example.org ftp://example.org`);
    expect(refused.filter((url) => refusalOf(new URL(url), []) === null)).toEqual([]);
    expect(refusalOf(new URL('https://example.org:8443/hook'), [])).toBeNull();
  });

  it('exempts exactly the hosts and ports that the setting lists', () => {
    const allowed = allowing(' NTFY.lan, 10.0.0.5:80 ::1');
    const passes = (url) => refusalOf(new URL(url), allowed) === null;
    expect(words('http://ntfy.lan:81 http://10.0.0.5 http://[::1]:9').every(passes)).toBe(true);
    expect(words('http://a.ntfy.lan http://10.0.0.5:81 https://10.0.0.6').filter(passes)).toEqual([]);
    expect([allowing('TRUE'), allowing('false')]).toEqual([true, []]);
    expect(() => allowing('http://ntfy.lan')).toThrow(/COUP_ALLOW_PRIVATE_TARGETS.*use host names/);
  });

  it('refuses a name if any of its addresses is private, and otherwise hands on those it checked', async () => {
    const look = (...addresses) =>
      new Promise((done) =>
        guardedLookup(resolvingTo(addresses), false)('a.example', { all: true }, (error, found) =>
          done(error?.message ?? found),
        ),
      );
    expect(await look('11.0.0.1', '10.0.0.1')).toMatch(/not on the public internet/);
    expect(await look()).toMatch(/not found/);
    expect(await look('11.0.0.1')).toEqual([{ address: '11.0.0.1', family: 4 }]);
  });
});

describe('the guarded client', () => {
  it('opens no connection to loopback, by number or by a name that resolves to it, unless that is allowed', async () => {
    const receiver = await startReceiver();
    const options = { allowed: [], resolve: resolvingTo(['127.0.0.1']) };
    for (const host of ['hook.example', '127.0.0.1']) {
      await expect(post(options, `https://${host}:${receiver.port}`)).rejects.toThrow(/not on the public internet/);
    }
    expect(receiver.connections).toBe(0);
    const answer = await post({ ...options, allowed: ['hook.example'] }, `http://hook.example:${receiver.port}`);
    expect(answer.status).toBe(204);
  });

  it('follows no redirect', async () => {
    const [receiver, elsewhere] = [await startReceiver(), await startReceiver()];
    receiver.answerWith(307, { location: elsewhere.url });
    expect((await post({}, receiver.url)).status).toBe(307);
    expect(elsewhere.connections).toBe(0);
  });

  it('gives up on silence, from the endpoint or from its name server', async () => {
    const receiver = await startReceiver();
    receiver.hang();
    await expect(post({ timeout: 50 }, receiver.url)).rejects.toMatchObject({ timedOut: true });
    const stalled = { timeout: 50, resolve: () => new Promise(() => {}) };
    await expect(post(stalled, 'https://hook.example')).rejects.toMatchObject({ timedOut: true });
  });

  it('stops reading an answer that does not end', async () => {
    const receiver = await startReceiver();
    receiver.answer = (response) => response.writeHead(200).write('x'.repeat(100_000));
    expect((await post({ timeout: 600_000 }, receiver.url)).body).toHaveLength(4096);
  });

  it('does not wait on an endpoint that switches protocols', async () => {
    const receiver = await startReceiver();
    receiver.answer = ({ socket }) =>
      socket.write('HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n');
    await expect(post({ timeout: 600_000 }, receiver.url)).rejects.toThrow(/closed without an answer/);
  });
});
