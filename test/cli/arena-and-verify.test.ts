import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import * as arena from '../../cli/commands/arena.ts';
import * as verify from '../../cli/commands/verify.ts';
import { exportGame, pageOfExport } from '../../shared/export/index.ts';
import { endedMatch } from '../support/ended-match.ts';

const folder = mkdtempSync(join(tmpdir(), 'coup-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function coup(command, ...args) {
  const [out, progress] = [[], []];
  vi.spyOn(console, 'log').mockImplementation((line) => out.push(line));
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => progress.push(text) > 0);
  return { code: await command.run(args), out: out.join('\n'), progress: progress.join('') };
}

describe('coup verify', () => {
  const game = exportGame(endedMatch(7).batches);
  function save(name, value, encode = (text) => text) {
    writeFileSync(join(folder, name), encode(JSON.stringify(value, null, 2)));
    return join(folder, name);
  }

  it('accepts a game as PowerShell saves it, with the hash in capitals', async () => {
    const file = save('utf16.json', game, (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    const { code, out } = await coup(verify, file, '--hash', game.seedHash.toUpperCase());
    expect([code, out]).toEqual([0, expect.stringMatching(/^Verified: game game, \d+ moves[\s\S]*the one you gave/)]);
  });

  it('exits 1 and names the event, in words or as JSON', async () => {
    const events = game.events.map((event) =>
      event.type === 'cards_dealt' ? { ...event, deck: ['\u001b[2J'] } : event,
    );
    const { seq } = events.find(({ type }) => type === 'cards_dealt');
    const file = save('bad.json', { ...game, events });
    const { code, out } = await coup(verify, file);
    expect([code, out.includes('\u001b')]).toEqual([1, false]);
    expect(out).toContain(`Tampered at event ${seq}: in "cards_dealt", deck is`);
    expect(JSON.parse((await coup(verify, '--json', file)).out)).toMatchObject({ status: 'tampered', seq });
  });

  it('joins the pages of a long game, but not two games', async () => {
    const start = pageOfExport(game, 0, 3000);
    const pages = [save('1.json', start), save('2.json', pageOfExport(game, start.next))];
    expect((await coup(verify, ...pages)).code).toBe(0);
    await expect(coup(verify, pages[1], pages[0])).rejects.toThrow(/one game at a time/);
  });

  it('exits 2 for what it cannot read', async () => {
    await expect(coup(verify, save('other.json', {}))).rejects.toThrow(/not an exported game/);
    expect(await coup(verify, '--json', join(folder, 'none.json'))).toMatchObject({
      code: 2,
      out: expect.stringContaining('no such file'),
    });
  });
});

describe('coup arena', () => {
  it('prints win rates, intervals and progress, the same for the same seed', async () => {
    const args = ['Normal', 'random', '--seats', '3', '--games', '30', '--reformation'];
    const { code, out, progress } = await coup(arena, ...args);
    expect(code).toBe(0);
    expect(out.match(/^(normal|random) +\d+ +[\d.]+% +[\d.]+% to [\d.]+%$/gm)).toHaveLength(3);
    expect(progress).toContain('15/30');
    expect((await coup(arena, ...args)).out).toBe(out);
    const { entrants, drawn } = JSON.parse((await coup(arena, ...args, '--json')).out);
    expect(entrants.reduce((sum, { wins }) => sum + wins, drawn)).toBe(30);
  });

  it.each([
    [['expert'], /one of easy, normal, hard/],
    [['--games', '0'], /--games takes a whole number from 1/],
    [['easy,easy,easy', '--seats', '2'], /--seats takes a whole number from 3 to 10/],
    [['--rules', 'mine'], /house, official/],
  ])('refuses %j', async (args, message) => {
    await expect(coup(arena, ...args)).rejects.toThrow(message);
  });
});
