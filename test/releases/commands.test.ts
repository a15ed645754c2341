import { expect, it } from 'vitest';
import { RELEASES, ROOT, recorded } from './releases.ts';
import { coupRunner } from './run-coup.ts';
import { commandsBreaks } from './surfaces/commands.ts';

it.each(RELEASES)('the command keeps all that release %s had', async (release) => {
  expect(await commandsBreaks(recorded(release, 'commands'), coupRunner(ROOT, release))).toEqual([]);
});

it('the check of the command finds a lost command, action, flag, short form, value, setting and field', async () => {
  // Misspelling a word on its way in is the same as the command no longer knowing it.
  const faults = [
    ['transfer --help', 'gone --help', 'coup transfer is gone'],
    ['logout --forget ', 'logout --gone ', 'coup logout no longer takes --forget'],
    ['logout --locale=x', 'logout --json=x', 'coup logout no longer takes --locale=x'],
    ['-V', '-Z', '"-V" exits with 2, not 0'],
    ['new --pace live', 'new --pace gone', '"new --pace live" exits with 2, not 1'],
    ['admin retry', 'admin gone', '"admin retry --json" exits with 2, not 0'],
    ['admin app-keys', 'admin check', '"admin app-keys --json" no longer prints keys'],
    ['COUP_TOKEN', 'COUP_GONE', '"COUP_TOKEN=! games" exits with 1, not 2'],
  ];
  const faultIn = (line) => faults.find(([start]) => line.startsWith(start));
  const misspelt = (line) => (faultIn(line) ? line.replace(...faultIn(line)) : line);
  const { flags, lines } = recorded('1.0', 'commands');
  const part = { flags: { transfer: [], logout: flags.logout }, lines: lines.filter(({ line }) => faultIn(line)) };

  const complaints = await commandsBreaks(part, (typed) => coupRunner(ROOT, '1.0')(typed.map(misspelt)));
  expect(complaints).toEqual(faults.map(([, , complaint]) => complaint));
});
