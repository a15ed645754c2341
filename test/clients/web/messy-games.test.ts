import { describe, expect, it } from 'vitest';
import { ok } from '../../support/client.ts';
import { storeMessyGame } from '../../support/stored-game.ts';
import { button, eventually, executablePath, inspect, see, servedToBrowser, sheet, tap, until } from './browser.ts';

const WORDS = {
  en: {
    befell: ['You lost a Contessa for the failed challenge.', 'You ran out of time. (2 times)'],
    more: 'more in the history',
    leftOff: 'You left off',
    away: /away until .* · must answer by /,
    deleted: '(deleted)',
    replay: 'Replay',
    won: 'Beatriz won the game.',
  },
  'pt-BR': {
    befell: ['Você perdeu uma Condessa por errar a contestação.', 'Você perdeu o prazo. (2 vezes)'],
    more: 'no histórico',
    leftOff: 'Você parou',
    away: /de folga até .* · prazo: /,
    deleted: '(conta excluída)',
    replay: 'Rever',
    won: 'Beatriz venceu a partida.',
  },
};

/** The text of each step of the replay on screen. */
async function everyStep(page) {
  await page.locator('.told').waitFor();
  return page.evaluate(async () => {
    const steps = [];
    for (let left = Number(document.querySelector('[type=range]').max); left >= 0; left--) {
      steps.push(document.querySelector('main').textContent);
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return steps;
  });
}

/** Whether a finger on the middle of the element would touch it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** The text of each part that is wider than its box, with text of this size. */
const overflowAt = (page, size, selector) =>
  page.locator(selector).evaluateAll((parts, fontSize) => {
    document.documentElement.style.fontSize = fontSize;
    const tooWide = parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent);
    document.documentElement.style.fontSize = '';
    return tooWide;
  }, size);

describe.skipIf(!executablePath)('untidy games on a phone', { timeout: 120_000 }, () => {
  const { server, visit } = servedToBrowser();

  it.each(Object.keys(WORDS))('takes the messy games through the table and the replay in %s', async (locale) => {
    const words = WORDS[locale];
    const running = await storeMessyGame(server, 'five', { until: 'caioReturns', locale });
    const page = await visit(running.players.Ana, `/games/${running.id}`);
    await page.locator('.befell').waitFor();
    expect((await page.locator('.befell li').allTextContents()).slice(0, 2)).toEqual(words.befell);
    expect(await isInSight(page.locator('.befell'))).toBe(true);
    await inspect(page, `return-${locale}`);
    expect(await overflowAt(page, '150%', 'html')).toEqual([]);
    await tap(page, words.more);
    const marked = sheet(page).locator('.history > div', { hasText: words.leftOff });
    expect(await marked.locator('h3').textContent()).toMatch(/^Turno? 5 /);
    await page.goBack();
    ok(await running.players.Bia.put(`/v1/games/${running.id}/away`, { hours: 4 }));
    await running.players.Ana.move(running.id, { type: 'income' });
    await see(page, words.away);

    for (const script of ['duel', 'five']) {
      const { id } = await storeMessyGame(server, script, { players: running.players });
      await page.goto(`/games/${id}`);
      await page.locator('.ending').waitFor();
      if (script === 'five') await tap(page, words.deleted).then(() => page.goBack());
      await page.getByRole('link', { name: words.replay }).click();
      const steps = await everyStep(page);
      expect(new Set(steps).size).toBe(steps.length);
      if (script === 'duel') continue;
      expect(steps.at(-1)).toContain(words.won);
      expect(steps.filter((step) => !step.includes(words.deleted))).toEqual([]);
      expect(steps.join().includes('(deleted)')).toBe(locale === 'en');
    }
  });

  it('keeps the rivals in sight at a prompt, and the winner at the end, at a table of ten', async () => {
    const { id, path, seats } = await server.startGame(10, { rules: { reformation: true } });
    const page = await visit(seats[0], `/games/${id}`);
    await page.locator('.rivals.needed ul').waitFor();
    for (const part of ['.rivals li:last-child .coins', '.rivals li:first-child .card', '.option'])
      expect(await isInSight(page.locator(part).first()), part).toBe(true);
    await see(button(page, 'Embezzle'), 'The reserve is empty.');
    await tap(page, 'Convert');
    await see(button(sheet(page), `Convert ${seats[1].name}`), 'goes from Reformist to Loyalist');
    await tap(page, 'Cancel');
    for (const player of seats.slice(1)) ok(await player.post(`${path}/resign`));
    await see(page, 'You won');
    await eventually(() => isInSight(button(page, 'Rematch'))).toBe(true);
    expect(await isInSight(page.locator('.ending h2'))).toBe(true);
  });

  it('closes one sheet for each Back, keeps a draft, and gives time once for a double tap', async () => {
    const { id, seats } = await server.startGame(2);
    const page = await visit(seats[1], '/', { hurried: false });
    await page.locator('.game-row').click();
    const sheets = () => eventually(() => page.locator('dialog').count());
    await tap(page, 'Chat');
    await page.getByLabel('Message').fill('I have the Du');
    await page.goBack();
    await sheets().toBe(0);
    await tap(page, /^More$/);
    await tap(page, 'Resign');
    await sheets().toBe(2);
    await page.goBack();
    await sheets().toBe(1);
    await sheet(page).getByRole('link', { name: 'Notifications' }).click();
    await page.waitForURL('**/notifications');
    await page.goBack();
    await tap(page, 'Chat');
    expect(await page.getByLabel('Message').inputValue()).toBe('I have the Du');
    await tap(page, 'Close');

    await tap(page, seats[0].name);
    await button(page, '+1 hour').click({ trial: true });
    await button(page, '+1 hour').evaluate((gift) => {
      // The second half of the tap comes just as the first is answered.
      new MutationObserver(() => gift.click()).observe(document.querySelector('dialog .toast'), { childList: true });
      gift.click();
    });
    await see(sheet(page), 'You gave');
    await tap(page, 'Close');
    expect((await seats[0].events(id)).filter(({ type }) => type === 'time_given')).toHaveLength(1);

    await seats[0].move(id, { type: 'steal', target: 1 });
    await page.locator('.prompt').waitFor();
    expect(await isInSight(page.locator('.option').first())).toBe(true);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await until(page, () => history.state === null);
    await page.goBack();
    expect(new URL(page.url()).pathname).toBe('/');
  });

  it('opens the rules of the game from its invitation, and fits them to 320 px with large text', async () => {
    const rules = { preset: 'official', anyoneBlocks: true, duelDraft: true };
    const { inviteCode } = await server.openLobby(1, { rules, botTakeover: true });
    const page = await visit(undefined, `/join/${inviteCode}`, { viewport: { width: 320, height: 640 } });
    await see(page, 'Official rules, changed');
    await page.getByRole('link', { name: 'Rules', exact: true }).click();
    await see(page, 'Coup · Official rules, changed');
    const text = await page.locator('.cheat-sheet').textContent();
    expect(text).toMatch(/assassination\. changed.*a bot plays your seat.*its last three are the deck/);
    expect(text).not.toContain('resign you');
    for (const size of ['100%', '200%'])
      expect(await overflowAt(page, size, 'html, .cheat-sheet, .cheat-sheet :is(th, td)'), size).toEqual([]);
  });
});
