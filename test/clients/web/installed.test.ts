import { createECDH, randomBytes } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { PushPayload } from '../../../shared/protocol/index.ts';
import { ok } from '../../support/client.ts';
import { startReceiver } from '../../support/receiver.ts';
import { eventually, executablePath, see, servedToBrowser, tap } from './browser.ts';

// As on Lambda, the server holds no request open.
const SETTINGS = { COUP_MAX_WAIT_SECONDS: '0', COUP_ALLOW_PRIVATE_TARGETS: '127.0.0.1' };

describe.skipIf(!executablePath)('as an installed app', () => {
  const { server, device, visit } = servedToBrowser(SETTINGS, true);

  it('loads under 60 KB of script, and follows a game by conditional polling', async () => {
    const { id, seats } = await server.startGame(2);
    const page = await device({ player: seats[1] });
    const scripts = [];
    page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
    const unchanged = page.waitForResponse((response) => response.url().endsWith(id) && response.status() === 304);
    await page.goto(`/games/${id}`);
    await see(page, 'Waiting for');
    const sizes = await Promise.all(
      scripts.map(async (url) =>
        (await fetch(url, { headers: { 'accept-encoding': 'gzip' } })).headers.get('content-length'),
      ),
    );
    expect(Math.min(...sizes)).toBeGreaterThan(0);
    expect(sizes.reduce((sum, size) => sum + Number(size), 0)).toBeLessThan(60_000);
    await unchanged;
    await seats[0].move(id, { type: 'income' });
    await see(page, 'Take your turn');
  });

  it('subscribes to push, shows a push as a notification, and opens its game', async () => {
    const { id, host } = await server.openLobby(1);
    const page = await device({ player: host, serviceWorkers: 'allow', permissions: ['notifications'] });
    // The browser's own push service is on the internet, so a local endpoint stands in for it.
    const pushService = await startReceiver();
    const keys = {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    };
    await page.addInitScript(
      (json) => {
        PushManager.prototype.subscribe = async () => ({ ...json, toJSON: () => json });
      },
      { endpoint: `${pushService.url}/push`, keys },
    );
    const devtools = await page.context().newCDPSession(page);
    const registered = new Promise((resolve) =>
      devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
    );
    await devtools.send('ServiceWorker.enable');
    await page.goto(`/games/${id}`);
    await tap(page, 'Notify me when it’s my move');
    await see(page, 'This device will tell you');
    const [channel] = ok(await host.get('/v1/me/channels')).channels;
    ok(await host.post(`/v1/me/channels/${channel.id}/test`));
    await eventually(() => pushService.requests.length).toBe(1);

    await page.getByRole('link', { name: 'My games' }).click();
    const message = { title: 'Your move · with <b>Bia</b>', body: 'Take your turn.', tag: id, lang: 'en' };
    const url = `${server.url}/games/${id}`;
    const data = JSON.stringify(
      PushPayload.parse({ ...message, type: 'prompt.opened', url, gameId: id, timestamp: new Date().toISOString() }),
    );
    await devtools.send('ServiceWorker.deliverPushMessage', {
      origin: server.url,
      registrationId: (await registered).registrationId,
      data,
    });
    const [worker] = page.context().serviceWorkers();
    const shown = () =>
      worker.evaluate(async () =>
        (await self.registration.getNotifications()).map(({ title, body, tag, lang }) => ({ title, body, tag, lang })),
      );
    await eventually(shown).toEqual([message]);

    await worker.evaluate(async () => {
      const [notification] = await self.registration.getNotifications();
      self.dispatchEvent(
        Object.assign(new Event('notificationclick'), { notification, waitUntil: (work) => work.catch(() => {}) }),
      );
    });
    await page.waitForURL(url);
    await eventually(shown).toEqual([]);
  });

  it('fetches and keeps only its own language, also after a change', async () => {
    const page = await device({ locale: 'pt-BR', serviceWorkers: 'allow' });
    const languagesIn = (urls) => urls.flatMap((url) => /assets\/(en|pt-BR)-/.exec(url)?.[1] ?? []);
    const kept = async () =>
      languagesIn(await page.evaluate(async () => (await (await caches.open('coup')).keys()).map(({ url }) => url)));
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto('/');
    await see(page, 'Blefe até o poder');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect([languagesIn(fetched), await kept()]).toEqual([['pt-BR'], ['pt-BR']]);

    await tap(page, 'English');
    await see(page, 'Bluff your way to power');
    await eventually(kept).toEqual(['en']);
    await page.context().route('**/*', (route) => route.abort());
    await page.context().setOffline(true);
    await page.goto('/rules');
    await see(page, 'With an ordinary deck');
  });

  it('opens without a connection, and leaves the API its own addresses', async () => {
    const page = await visit(await server.signUp('Ana'), '/', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const path of ['/docs', '/openapi.json', '/oauth/authorize', '/.well-known/oauth-authorization-server']) {
      expect((await page.goto(path)).fromServiceWorker(), path).toBe(false);
    }
    await page.context().route('**/*', (route) => route.abort());
    await page.context().setOffline(true);
    expect((await page.goto('/rules')).fromServiceWorker()).toBe(true);
    await see(page, 'With an ordinary deck');
    await see(page, 'No connection to the server');
  });
});
