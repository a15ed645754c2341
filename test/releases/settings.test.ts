import { describe, expect, it } from 'vitest';
import { readSettings } from '../../functions/platform/settings.ts';
import { readOptions } from '../../infra/options.ts';
import { RELEASES, recorded } from './releases.ts';
import { settingsBreaks } from './surfaces/settings.ts';

describe.each(RELEASES)('as in release %s', (release) => {
  const { server, stack } = recorded(release, 'settings');

  it('the server reads its settings', () => expect(settingsBreaks(server, readSettings)).toEqual([]));
  it('the stack reads its options', () => expect(settingsBreaks(stack, readOptions)).toEqual([]));
});

describe('the check of settings', () => {
  const { server, stack } = recorded('1.0', 'settings');

  it.each([
    ['COUP_RATE_LIMITS=off no longer gives false', ({ COUP_RATE_LIMITS: _, ...env }) => env],
    ['PORT=65535 is refused', (env) => (env.PORT === '65535' ? { PORT: 'refused' } : env)],
    ['COUP_TRUST_PROXY=9 no longer gives 9', (env) => (env.COUP_TRUST_PROXY === '9' ? { COUP_TRUST_PROXY: '1' } : env)],
    ['COUP_DATA_DIR=.coup-data is no longer the default', (env) => ({ COUP_DATA_DIR: 'data', ...env })],
  ])('finds that %s', (complaint, change) => {
    expect(settingsBreaks(server, (env) => readSettings(change(env)))).toEqual([complaint]);
  });

  it('finds that an option of the stack is gone', () => {
    expect(settingsBreaks(stack, ({ signup: _, ...context }) => readOptions(context))).toEqual([
      'signup=invite no longer gives "invite"',
    ]);
  });
});
