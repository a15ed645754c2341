import * as client from 'openid-client';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../../shared/base/time.ts';
import { HOOK, HOOKS_ALLOWED, outcome, servedWorld } from '../../../support/access.ts';
import { ok } from '../../../support/client.ts';

const REDIRECT = 'https://app.example/callback';

/** Ana, and an app that knows only the server's address. */
async function withApp() {
  const world = await servedWorld(HOOKS_ALLOWED);
  const ana = await world.signUp('Ana');
  const discover = (name) =>
    client.discovery(new URL(world.url), name, undefined, client.None(), {
      algorithm: 'oauth2',
      execute: [client.allowInsecureRequests],
    });
  const app = await discover('Chat bridge');

  async function ask(more = {}) {
    const checks = { pkceCodeVerifier: client.randomPKCECodeVerifier(), expectedState: 'a b&c=é' };
    const url = client.buildAuthorizationUrl(app, {
      redirect_uri: REDIRECT,
      scope: 'play notifications',
      state: checks.expectedState,
      code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
      ...more,
    });
    const page = await fetch(url, { redirect: 'manual' });
    const allow = () => ana.post('/oauth/consent', Object.fromEntries(url.searchParams));
    return { checks, page, html: await page.text(), allow };
  }

  async function authorize(more = {}) {
    const { checks, page, allow } = await ask(more);
    expect(page.status).toBe(200);
    const back = new URL(ok(await allow()).redirectTo);
    const exchange = (other = {}) =>
      client.authorizationCodeGrant(other.app ?? app, other.back ?? back, { ...checks, ...other.checks });
    return { back, checks, exchange };
  }
  return { world, ana, app, discover, ask, authorize };
}

const refused = (exchange, error = 'invalid_grant') => expect(exchange).rejects.toMatchObject({ error, status: 400 });
const wrongVerifier = { checks: { pkceCodeVerifier: 'w'.repeat(43) } };

describe('openid-client', () => {
  it.each([
    [REDIRECT, 'https://app.example'],
    ['https://app.example', 'https://app.example'],
    ['http://127.0.0.1:51004/done', 'http://127.0.0.1:51004'],
    ['http://[::1]:51004/done', 'http://[::1]:51004'],
    ['org.example.app:/signed-in', 'org.example.app:'],
    ['myapp://signed-in', 'myapp:'],
  ])('gets a token through %s, uses it and revokes it', async (redirect_uri, origin) => {
    const { world, ana, app, authorize } = await withApp();
    const { access_token, scope } = await (await authorize({ redirect_uri })).exchange();
    expect(scope).toBe('play notifications');
    const asApp = world.as(access_token);
    expect(ok(await asApp.post('/v1/games')).host).toBe(ana.id);
    ok(await asApp.post('/v1/me/channels', HOOK));
    expect(outcome(await asApp.get('/v1/me/tokens'))).toBe('insufficient_scope');
    expect(ok(await ana.get('/v1/me/tokens')).tokens).toContainEqual(
      expect.objectContaining({ kind: 'app', name: 'Chat bridge', origin, scopes: ['play', 'notifications'] }),
    );

    await client.tokenRevocation(app, access_token);
    await client.tokenRevocation(app, 'not a token');
    expect(outcome(await asApp.get('/v1/me'))).toBe('invalid_token');
    expect(ok(await ana.get('/v1/me/channels')).channels).toEqual([]);
  });

  it('is refused with a wrong verifier, which also spends the code', async () => {
    const { exchange } = await (await withApp()).authorize();
    await refused(exchange(wrongVerifier));
    await refused(exchange());
  });

  it('is refused a reused code, which revokes the token unless the code was only overheard', async () => {
    const { world, authorize } = await withApp();
    const { exchange } = await authorize();
    const asApp = world.as((await exchange()).access_token);
    await refused(exchange(wrongVerifier));
    expect(outcome(await asApp.get('/v1/me'))).toBe(200);
    await refused(exchange());
    expect(outcome(await asApp.get('/v1/me'))).toBe('invalid_token');
  });

  it('is refused with another redirect, another client, a late code or another grant', async () => {
    const { world, app, discover, authorize } = await withApp();
    const moved = await authorize();
    await refused(moved.exchange({ back: new URL(`${REDIRECT}/other${moved.back.search}`) }));
    await refused((await authorize()).exchange({ app: await discover('Another app') }));
    const late = await authorize();
    world.clock.time += 5 * MINUTE;
    await refused(late.exchange());
    await refused(client.clientCredentialsGrant(app), 'unsupported_grant_type');
  });

  it('is refused once the device that agreed is signed out', async () => {
    const { ana, authorize } = await withApp();
    const { exchange } = await authorize();
    ok(await ana.delete('/v1/me/tokens/current'));
    await refused(exchange());
  });
});

describe('the consent page', () => {
  it('names a faulty request and redirects nowhere, and consent to it is refused', async () => {
    const { ask } = await withApp();
    const redirects = [
      'http://app.example/',
      'http://localhost.app.example/',
      'JavaScript:void(0)',
      'data:text/html,x',
      'https://app.example/#x',
      'https://bank.example@app.example/',
      '/callback',
    ];
    const others = [{ scope: 'admin' }, { code_challenge_method: 'plain' }, { code_challenge: '' }];
    for (const fault of [...redirects.map((redirect_uri) => ({ redirect_uri })), ...others]) {
      const { page, html, allow } = await ask(fault);
      expect([page.status, page.headers.get('location')], JSON.stringify(fault)).toEqual([400, null]);
      expect(html).toContain(`${Object.keys(fault)[0]}: `);
      expect(outcome(await allow())).toBe('invalid_request');
    }
  });

  it("cannot be framed, keeps an app's text as text, and speaks Portuguese", async () => {
    const { page, html } = await (await withApp()).ask({
      client_id: '"><em>App',
      state: '"><em>',
      ui_locales: 'fr pt',
    });
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none';.*frame-ancestors 'none'$/);
    expect(html).not.toContain('<em>');
    expect(html).toContain('&quot;&gt;&lt;em&gt;App</bdi></b> quer usar sua conta');
  });

  it("keeps the app's own query in the redirect", async () => {
    const { back } = await (await withApp()).authorize({ redirect_uri: `${REDIRECT}?room=a%20b` });
    expect(back.href).toMatch(/^https:\/\/app\.example\/callback\?room=a%20b&code=\w+&state=/);
  });
});
