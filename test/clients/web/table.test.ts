import { describe, expect, it } from 'vitest';
import { ok } from '../../support/client.ts';
import { HANDOVER_CODE } from '../../support/messy-games.ts';
import { storeMessyGame } from '../../support/stored-game.ts';
import { button, DESKTOP, eventually, executablePath, inspect, see, servedToBrowser, sheet, tap } from './browser.ts';

const PASS = { type: 'pass' };
const typesOf = async (player, id) => (await player.events(id)).map(({ type }) => type);

describe.skipIf(!executablePath)('the table', () => {
  const { server, visit } = servedToBrowser();

  it('states consequences, marks bluffs, and hides a hand with all that would betray it', async () => {
    const { id, seats } = await server.startGame(4);
    const [first, second] = seats;
    await first.move(id, { type: 'steal', target: 1 });
    const { hand } = (await second.view(id)).you;
    const page = await visit(second, `/games/${id}`);
    await see(page, `If ${first.name} has the Captain, you lose a card.`);
    await see(page, `${first.name} claims the Captain to steal 2 coins from you.`);
    await see(page, `Let ${first.name} take 2 coins from you.`);
    for (const role of ['captain', 'ambassador']) {
      expect(await button(page, `Block with the ${role}`).locator('.bluff').count()).toBe(hand.includes(role) ? 0 : 1);
    }
    await eventually(() => page.title()).toBe('(1) Turn 1 · Coup');
    await see(page, 'You got');
    await inspect(page, 'respond');

    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('dialog', { name: 'Challenge' }).waitFor();
    await inspect(page, 'confirm');
    await page.keyboard.press('Escape');
    expect(await typesOf(first, id)).not.toContain('challenged');

    await tap(page, 'Hide my hand');
    await eventually(() => page.locator('.hand .back').count()).toBe(2);
    expect(await page.locator('.bluff').count()).toBe(0);
    expect(await page.locator('main').textContent()).not.toContain('You got');
  });

  it('plays a double tap once, and explains a lost connection and a closed prompt', async () => {
    const { id, seats } = await server.startGame(3);
    const [first, second, third] = seats;
    // It counts requests and cuts the connection itself.
    const page = await visit(first, `/games/${id}`, { hurried: false, poor: false });
    const moves = [];
    page.on('request', (request) => request.url().endsWith('/moves') && moves.push(request.postDataJSON().move));
    await button(page, 'Income').dblclick();
    await see(page, 'Waiting for');
    expect(moves).toEqual([{ type: 'income' }]);

    await second.move(id, { type: 'tax' });
    await see(page, 'Answer the claim');
    await page.route(`**/v1/games/${id}`, (route) => route.abort());
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await see(page, 'No connection to the server');
    await inspect(page, 'offline');
    await third.move(id, { type: 'challenge' });
    await tap(page, /^Pass Let/);
    await see(page, 'That question closed before your answer arrived');
    await see(page, `${third.name} challenged`);
    await page.unrouteAll();
    await page.getByText('No connection to the server').waitFor({ state: 'detached' });
  });

  it('promises no pass for the whole game beside orders that lapse, and follows a move made elsewhere', async () => {
    const { id, path, seats } = await server.startGame(3);
    const [first, second, third] = seats;
    ok(
      await third.put(`${path}/orders`, {
        orders: [{ when: { kind: ['respond_to_action'], action: 'steal' }, then: PASS }],
        until: 'my_next_turn',
      }),
    );
    await first.move(id, { type: 'income' });
    await second.move(id, { type: 'tax' });
    const page = await visit(third, `/games/${id}`);
    await tap(page, 'Orders, active');
    await see(sheet(page), 'The action: Steal');
    expect((await page.locator('.prompt .option b').allTextContents()).join('')).toMatch(/^Pass ?Challenge ?$/);
    await see(page.locator('.news'), 'The cards were dealt');
    await third.move(id, PASS);
    await page.locator('.news').waitFor({ state: 'detached' });
  });

  it('sets standing orders in one tap, and in the editor', async () => {
    const { id, path, seats } = await server.startGame(3);
    const [first, second, third] = seats;
    await first.move(id, { type: 'foreign_aid' });
    const page = await visit(third, `/games/${id}`);
    await tap(page, 'Pass, and always when I’m not involved');
    await tap(page, 'Orders, active');
    await tap(page, 'Write an order');
    await page.getByLabel('The action').selectOption('Steal');
    await page.getByLabel('My part').selectOption('it involves me');
    await page.getByLabel('Then').selectOption('Block with the Captain');
    await inspect(page, 'order-form');
    await tap(page, 'Add the order');
    await see(sheet(page), 'The action: Steal · it involves me');
    await inspect(page, 'orders');
    expect(ok(await third.get(`${path}/orders`))).toMatchObject({
      until: 'game_end',
      orders: [
        { when: { action: 'steal', involvesMe: true }, then: { type: 'block', role: 'captain' } },
        { when: { involvesMe: false }, then: PASS },
      ],
    });
    await second.move(id, PASS);
    await second.move(id, { type: 'steal', target: 2 });
    await first.move(id, PASS);
    await see(page, 'You claimed the Captain to block.');
  });

  it('answers every prompt of the variants', async () => {
    const rules = { preset: 'official', inquisitor: true, reformation: true, duelDraft: true };
    const { id, seats } = await server.startGame(2, { rules });
    const [a, b] = await Promise.all(seats.map((player) => visit(player, `/games/${id}`)));
    await tap(a, 'Duke');
    await inspect(a, 'draft');
    await tap(a, 'Keep Duke');
    await seats[1].move(id, { type: 'keep', roles: ['inquisitor'] });

    await tap(a, 'Examine');
    await tap(sheet(a), `Examine ${seats[1].name}`);
    await tap(b, /^Pass/);
    await tap(b, /^Inquisitor/);
    await tap(b, 'Show the Inquisitor');
    await a.locator('.prompt .card.inquisitor').waitFor();
    await inspect(a, 'verdict');
    await tap(a, 'Give the card back');

    await tap(b, 'Exchange');
    await tap(a, 'Challenge');
    await tap(sheet(a), 'Challenge');
    await see(b, 'Prove it');
    await inspect(b, 'prove');
    await tap(b, 'Prove it');
    await tap(a, /^Duke/);
    await tap(a, 'Give up the Duke');
    for (const card of [0, 2]) await b.locator('[data-kind=keep] .pick').nth(card).click();
    await inspect(b, 'keep');
    await tap(b, /^Keep/);
    await tap(a, 'Convert');
    await tap(sheet(a), 'Convert yourself');
    await see(b, 'Reserve: 1 coin');
    expect(await typesOf(seats[0], id)).toEqual(
      expect.arrayContaining(['card_returned', 'claim_proven', 'cards_exchanged']),
    );

    await a.getByRole('link', { name: 'Rules' }).click();
    await see(a, 'Only its target may block');
    expect(await a.locator('.cheat-sheet').textContent()).toMatch(/Embezzle.*Examine.*InquisitorK12/);
    await inspect(a, 'rules');
    for (const format of ['A4', 'Letter'])
      expect((await a.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });

  it('keeps hostile names and chat as text, at a table of ten', async () => {
    const names = ['<img src=x onerror=alert(1)>', '"><script>alert(2)</script>', '{name} $& {n|a|b}', 'W'.repeat(40)];
    const all = [...names, 'Ana', 'Bia', 'Caio', 'Duda', 'Edu', '🃏'];
    const { id, path, seats } = await server.startGame(await Promise.all(all.map((name) => server.signUp(name))));
    const remark = '<a href="javascript:alert(3)">x</a><style>*{display:none}</style>';
    ok(await seats[0].post(`${path}/chat`, { text: remark }));
    const clockIn = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(11, 16);
    ok(await seats[9].patch('/v1/me', { timeZone: 'UTC', sleep: { from: clockIn(-1), to: clockIn(5) } }));
    await seats[0].move(id, { type: 'tax' });
    const page = await visit(seats[1], `/games/${id}`, { colorScheme: 'dark' });
    await see(page, `If ${seats[0].name} has the Duke`);
    expect(await page.locator('.name').allTextContents()).toEqual(seats.map(({ name }) => name));
    await see(page.locator('.seat').last(), 'asleep');
    await inspect(page, 'ten-seats-dark');
    await tap(page, 'Chat, 1 unread');
    await page.getByLabel('Message').fill('<b>hello</b>');
    await page.keyboard.press('Enter');
    await eventually(() => page.locator('.bubble > span').allTextContents()).toEqual([remark, '<b>hello</b>']);
    expect(await page.locator('#app :is(img, script, style, .bubble a, .bubble b)').count()).toBe(0);
    await inspect(page, 'chat-dark');
  });

  it('gives time, takes time away and resigns, on a desktop', async () => {
    const { id, seats } = await server.startGame(3);
    const [first, second] = seats;
    const page = await visit(second, `/games/${id}`, DESKTOP);
    const deadline = async () => Date.parse((await first.view(id)).you.prompt.deadline);
    const before = await deadline();
    await tap(page, first.name);
    await tap(page, '+12 hours');
    await see(sheet(page), `You gave ${first.name} 12 hours more.`);
    expect((await deadline()) - before).toBe(12 * 3_600_000);
    await inspect(page, 'seat-desktop');
    await tap(page, 'Close');

    await tap(page, /^More$/);
    await see(page, 'Pause my clocks');
    await inspect(page, 'menu-desktop');
    await tap(page, 'Pause my clocks');
    await see(page, 'Your clocks are paused until');
    await inspect(page, 'waiting-desktop');
    await tap(page, 'I’m back');
    await see(page, 'Your time away ended early.');

    await tap(page, /^More$/);
    await tap(page, 'Resign');
    await tap(page.getByRole('dialog', { name: 'Resign?' }), 'Resign');
    await see(page, 'You are in exile');
  });

  it('hands an absent seat to a new account, and lets a stranger with the link watch', async () => {
    const { id, path, host, inviteCode, seats } = await server.startGame(3, { clock: { responseSeconds: 2 } });
    const [lost, present] = [seats[2], seats.slice(0, 2)];
    const [offerer, seconder] = present.includes(host) ? [host, present.find((other) => other !== host)] : present;
    for (const player of present) ok(await player.put(`${path}/orders`, { orders: 'pass_when_not_involved' }));
    for (const player of present)
      ok(
        await player.put(`${path}/orders`, {
          orders: [...ok(await player.get(`${path}/orders`)).orders, { when: { kind: 'turn' }, then: { type: 'tax' } }],
          until: 'game_end',
        }),
      );

    const newcomer = await visit(undefined, `/games/${id}`);
    await newcomer.getByRole('link', { name: 'Sign in' }).waitFor();
    await inspect(newcomer, 'game-signed-out');
    await newcomer.goto(`/join/${inviteCode.toLowerCase()}`);
    await tap(newcomer, 'Watch the game');
    await see(newcomer, 'You are watching');
    const [offering, seconding] = await Promise.all([offerer, seconder].map((player) => visit(player, `/games/${id}`)));
    await see(newcomer.locator('.seats'), 'absent');
    await inspect(newcomer, 'watching');

    await tap(offering, lost.name);
    await tap(offering, 'Make a link for this seat');
    await tap(seconding, 'needs your approval');
    await tap(seconding, 'Approve the link');
    await tap(seconding.getByRole('dialog', { name: 'Approve the link?' }), 'Approve the link');
    await see(offering, /The link is approved\. It works from tomorrow/);
    await inspect(offering, 'hand-over');
    await newcomer.goto(`/games/${id}/claim`);
    const link = await offering.locator('code.link').textContent();
    await newcomer.locator('[name=code]').fill(`${link.replace('#', '?fbclid=x#')}.`);
    await newcomer.getByLabel('Your name').fill('Back again');
    await inspect(newcomer, 'claim');
    await tap(newcomer, 'Take your seat back');
    await newcomer.locator('.failure').waitFor();

    const aDayLater = await storeMessyGame(server, 'five', { until: 'caioLosesHisPhone' });
    await newcomer.goto(`/games/${aDayLater.id}/claim#${HANDOVER_CODE}`);
    await tap(newcomer, 'Take your seat back');
    await see(newcomer, 'You took over the seat');
  });
});
