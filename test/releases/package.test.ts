import { expect, it } from 'vitest';
import { RELEASES, ROOT, recorded } from './releases.ts';
import { packageBreaks, packageSurface } from './surfaces/package.ts';

const current = await packageSurface(ROOT);

it.each(RELEASES)('the package keeps all that release %s had', (release) => {
  expect(packageBreaks(recorded(release, 'package-names'), current)).toEqual([]);
});

it.each([
  ['entry point', 'coup-async/engine'],
  ['program', 'coup'],
  ['script', 'synth'],
  ['coup-async/engine export', 'decide (function)'],
  ['coup-async/sdk type', 'Game'],
  ['coup-async/bots type', 'BotInput'],
  ['client method', 'makeMove'],
])('the check of the package finds that the %s %s is gone', (kind, name) => {
  const broken = { ...current, [kind]: current[kind].filter((other) => other !== name) };
  expect(packageBreaks(recorded('1.0', 'package-names'), broken)).toEqual([`The ${kind} ${name} is gone`]);
});
