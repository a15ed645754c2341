import { describe, expect, it } from 'vitest';
import { DAY } from '../../../shared/base/time.ts';
import { ok } from '../../support/client.ts';
import { eventually, executablePath, see, servedToBrowser, sheet, tap } from './browser.ts';

const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));

describe.skipIf(!executablePath)('a screen shows what the server knows', () => {
  const { server, visit, playerOn } = servedToBrowser();

  it('makes one game, however often its answers are lost', async () => {
    const ana = await server.signUp('Ana');
    const page = await visit(ana, '/new', { poor: true });
    page.connection.cut = /^POST \/v1\/games$/;
    await tap(page, 'Create the game');
    await see(page, 'nothing will happen twice');
    page.connection.cut = null;
    await page.reload();
    await page.getByLabel('Bots', { exact: true }).selectOption('2');
    await tap(page, 'Create the game');
    await see(page, 'Invite your friends');
    const { games } = ok(await ana.get('/v1/me/games'));
    expect(games.map(({ seats }) => seats.length)).toEqual([3]);
  });

  it('keeps an unsaved recovery code when a device lapses, and not when it is disconnected', async () => {
    const ana = await server.signUp('Ana');
    const page = await visit(ana, '/');
    async function returnSignedOut(daysUnused) {
      await page.goto('/font-licence.txt');
      ok(await (await playerOn(page)).delete('/v1/me/tokens/current'));
      await page.evaluate(
        (more) =>
          localStorage.setItem(
            'coup.session',
            JSON.stringify({ ...JSON.parse(localStorage['coup.session']), ...more }),
          ),
        { recoveryCode: ana.recoveryCode, usedAt: Date.now() - daysUnused * DAY },
      );
      await page.goto('/');
      await see(page, 'Played before?');
      await see(page, 'No public game is looking for players.');
    }
    await returnSignedOut(366);
    await see(page, 'went unused for a year');
    await page.getByRole('link', { name: 'Sign in' }).click();
    await tap(page, 'Sign in');
    await see(page, 'The court awaits, Ana.');
    await see(page, ana.recoveryCode);

    await returnSignedOut(30);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(ana.recoveryCode);
  });

  it('follows what another device does, and undoes none of it', async () => {
    const page = await visit(undefined, '/');
    await page.getByLabel('Your name').fill('Ana');
    await tap(page, 'New game with friends');
    await page.waitForURL('/new');
    await page.goto('/account');
    await page.getByLabel('From', { exact: true }).fill('22:30');
    const elsewhere = await playerOn(page);
    ok(await elsewhere.patch('/v1/me', { name: 'Ana Luísa' }));
    await tap(page, /^Save$/);
    await see(page, 'Saved.');
    expect(ok(await elsewhere.get('/v1/me'))).toMatchObject({ name: 'Ana Luísa', sleep: { from: '22:30' } });
    expect(await page.getByLabel('Your name').inputValue()).toBe('Ana Luísa');

    await page.goto('/');
    await page.locator('.secret').waitFor();
    await see(page, 'No public game is looking for players.');
    ok(await elsewhere.post('/v1/me/recovery-code'));
    await server.openLobby(1, { visibility: 'public' });
    await eventually(async () => ok(await elsewhere.get('/v1/lobby')).games).toHaveLength(1);
    await comeBack(page);
    await see(page, '1 of 6 seats');
    await page.locator('.secret').waitFor({ state: 'detached' });

    await page.route('**/v1/me/recovery-code', (route) => route.abort());
    await page.getByRole('link', { name: 'Account' }).click();
    await tap(page, 'Make a new recovery code');
    await tap(sheet(page), 'Make a new recovery code');
    await see(page, 'your old code may have stopped working');
  });
});
