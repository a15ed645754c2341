import { createHash } from 'node:crypto';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { servedWorld } from '../../support/access.ts';
import { ok } from '../../support/client.ts';
import { findProgram } from '../../support/programs.ts';

const executablePath = findProgram(['chromium', 'chromium-browser', 'google-chrome']);
const VERIFIER = 'v'.repeat(43);

describe.skipIf(!executablePath)('in a browser', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  /** A fresh browser profile that must stay on the server and within the page's policy. */
  async function openPage(world, options = {}) {
    const page = await browser.newPage(options);
    const faults = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    page.on('request', (request) => request.url().startsWith(world.url) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.context().close();
      expect(faults).toEqual([]);
    });
    return page;
  }

  function appAt({ url }) {
    const app = { client_id: 'Chat bridge', redirect_uri: `${url}/callback` };
    const code_challenge = createHash('sha256').update(VERIFIER).digest('base64url');
    const query = { ...app, response_type: 'code', code_challenge, code_challenge_method: 'S256', state: 's' };
    return {
      consentUrl: `${url}/oauth/authorize?${new URLSearchParams(query)}`,
      async tap(page, name) {
        await page.getByText(name, { exact: true }).click();
        await page.waitForURL(/callback\?/);
        return new URL(page.url()).searchParams;
      },
      async profileFor(back) {
        const fields = { ...app, grant_type: 'authorization_code', code: back.get('code'), code_verifier: VERIFIER };
        const token = await (
          await fetch(`${url}/oauth/token`, { method: 'POST', body: new URLSearchParams(fields) })
        ).json();
        return (await fetch(`${url}/v1/me`, { headers: { authorization: `Bearer ${token.access_token}` } })).json();
      },
    };
  }

  it('a newcomer signs up on the consent page, and next time needs one tap', async () => {
    const world = await servedWorld();
    const app = appAt(world);
    const page = await openPage(world, { locale: 'pt-BR', timezoneId: 'America/Sao_Paulo' });
    await page.goto(app.consentUrl);
    await page.getByLabel('Seu nome').fill('João');
    await page.evaluate(axe.source);
    expect((await page.evaluate('axe.run()')).violations.map(({ id }) => id)).toEqual([]);
    await page.keyboard.press('Enter');
    const recoveryCode = await page.locator('#recovery-code:not(:empty)').textContent();
    const profile = await app.profileFor(await app.tap(page, 'Permitir'));
    expect(profile).toMatchObject({ name: 'João', locale: 'pt-BR', timeZone: 'America/Sao_Paulo' });
    expect(ok(await world.as().post('/v1/tokens/recover', { recoveryCode })).player.id).toBe(profile.id);

    await page.goto(app.consentUrl);
    expect((await app.profileFor(await app.tap(page, 'Permitir'))).id).toBe(profile.id);
    await page.goto(app.consentUrl);
    const denied = Object.fromEntries(await app.tap(page, 'Cancelar'));
    expect(denied).toEqual({ error: 'access_denied', state: 's', iss: world.url });
  });

  it('a player signs in there with either code, after a typing error or a sign-out', async () => {
    const world = await servedWorld();
    const app = appAt(world);
    const ana = await world.signUp('Ana');
    const page = await openPage(world);
    const signIn = async (code) => {
      await page.getByLabel('Recovery code').fill(code);
      await page.keyboard.press('Enter');
    };
    await page.goto(app.consentUrl);
    await signIn('AAAAA-AAAAA-AAAAA-AAAAA');
    await page.getByText('No account has this recovery code').waitFor();
    await signIn(ok(await ana.post('/v1/me/transfer-code')).code);
    await page.getByText('Signed in as Ana').waitFor();

    ok(await world.as().post('/v1/tokens/recover', { recoveryCode: ana.recoveryCode, signOutOthers: true }));
    await page.getByText('Allow', { exact: true }).click();
    await page.getByText('You were signed out').waitFor();
    await signIn(ana.recoveryCode.toLowerCase());
    expect((await app.profileFor(await app.tap(page, 'Allow'))).id).toBe(ana.id);
  });

  it('/docs starts a game from its own examples, and all its links lead somewhere', async () => {
    const world = await servedWorld();
    const page = await openPage(world);
    const steps = { signUp: 201, createGame: 201, addBot: 200, startGame: 200 };
    for (const [operation, status] of Object.entries(steps)) {
      await page.goto(`${world.url}/docs#${operation}`);
      await page.locator(`#${operation} button`).click();
      expect(await page.locator(`#${operation} output pre + pre`).textContent()).toContain(`HTTP ${status}`);
    }
    expect(await page.locator('#startGame output').textContent()).toContain('"status": "playing"');
    expect(await page.locator('#startGame [data-example]:not(:empty)').textContent()).toContain('"options"');

    const { type } = (await world.as().get('/v1/me')).body;
    await page.goto(world.url + type);
    expect(await page.locator(':target').textContent()).toContain('A token is needed');
    const isDead = (links) =>
      links.map(({ hash }) => hash).filter((hash) => document.querySelectorAll(hash).length !== 1);
    expect(await page.locator('a[href^="#"]').evaluateAll(isDead)).toEqual([]);
  });
});
