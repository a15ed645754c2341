import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { dispatch } from '../../cli/dispatch.ts';
import { ok } from '../support/client.ts';
import { liveServer } from '../support/live-server.ts';
import { storeMessyGame } from '../support/stored-game.ts';

const server = liveServer({ COUP_RATE_LIMITS: 'off' });
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** What a command prints for a player. It must succeed. */
async function printed({ token }, ...args) {
  const settings = { COUP_CONFIG_DIR: server.folder, COUP_SERVER: server.url, COUP_TOKEN: token, NO_COLOR: '1' };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  const lines = [];
  vi.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
  expect(await dispatch(args, '1.2.3')).toBe(0);
  return lines.join('\n');
}

test.each([
  ['five', 'en', 'You ran out of time.'],
  ['five', 'pt-BR', 'Você perdeu o prazo.'],
  ['duel', 'en', 'The game was abandoned'],
  ['duel', 'pt-BR', 'A partida foi abandonada'],
])('the command line shows, exports and verifies the messy game "%s" in %s', async (script, locale, sentence) => {
  const { id, players } = await storeMessyGame(server, script, { locale });
  const log = await printed(players.Ana, 'show', id, '--log', '--locale', locale);
  const { lines } = ok(await players.Ana.get(`/v1/games/${id}/catch-up?after=0`));
  expect(log).toContain(sentence);
  for (const { text } of lines) expect(log).toContain(text);

  const file = join(server.folder, `${id}.json`);
  writeFileSync(file, await printed(players.Ana, 'export', id));
  expect(await printed(players.Ana, 'verify', file)).toContain(`Verified: game ${id}`);
});
