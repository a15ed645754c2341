import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadEnvFile, parseEnvFile } from '../../cli/env-file.ts';
import { unknownSettings } from '../../cli/setting-names.ts';
import { readSettings, settingNames } from '../../functions/platform/settings.ts';
import { scratchFolder } from '../support/scratch.ts';

const parse = (content) => parseEnvFile('.env', Buffer.from(content));

describe('a .env file', () => {
  it.each([
    'COUP_SIGNUP=invite',
    '\ufeffCOUP_SIGNUP=invite\r\n',
    Buffer.from('\ufeffCOUP_SIGNUP=invite\r\n', 'utf16le'),
    '# COUP_SIGNUP=open\n\n  export COUP_SIGNUP = "invite"  # friends only\r',
    "set COUP_SIGNUP='invite'",
    '$env:COUP_SIGNUP = “invite”',
    'OTHER="two\nlines"\nCOUP_SIGNUP=invite # friends only',
  ])('is read from %j', (content) => {
    expect(parse(content)).toEqual({ values: new Map([['COUP_SIGNUP', 'invite']]), warnings: [] });
  });

  it.each([
    ['a#b=c$d', 'a#b=c$d'],
    ['"a # b"', 'a # b'],
    ['"C:\\new\\"', 'C:\\new\\'],
    ['"\\"Coup\\" <a@b.c>"', '"Coup" <a@b.c>'],
    ['"a PORT=1"', 'a PORT=1'],
    ['a # or PORT=1', 'a'],
    ['', ''],
  ])('takes %s as it was meant', (written, value) => {
    expect(parse(`COUP_X=${written}`).values.get('COUP_X')).toBe(value);
  });

  it.each([
    ['\nCOUP_SIGNUP: secret', /line 2 is not a setting: write NAME=value/],
    ['Environment=COUP_SIGNUP=secret', /line 1 is not a setting/],
    ['COUP_DATA_DIR=secret COUP_SIGNUP=invite', /line 1: put COUP_SIGNUP on a line of its own/],
    ['COUP_SMTP_URL="secret', /line 1: the quotes .* COUP_SMTP_URL/],
    ['COUP_SIGNUP=secret\nCOUP_SIGNUP=open', /line 2: COUP_SIGNUP is set twice/],
    [Buffer.from('COUP_MAIL_FROM=secretã', 'latin1'), /line 1: .*Save the file as UTF-8/],
  ])('is refused for %j, without its value', (content, message) => {
    expect(() => parse(content)).toThrow(message);
    expect(() => parse(content)).not.toThrow(/secret/);
  });

  it.each(['coup_signup', 'SIGNUP', 'COUP-SIGNUP', 'CUOP_SIGNUP'])('warns of %s', (name) => {
    expect(parse(`${name}=invite`).warnings).toEqual([expect.stringContaining('Did you mean COUP_SIGNUP?')]);
  });

  it('yields to the environment, says so, and has its folders beside it', () => {
    const [elsewhere, folder] = [scratchFolder(), scratchFolder()];
    mkdirSync(join(elsewhere, '.env'));
    writeFileSync(join(folder, '.env'), 'PORT=1\nCOUP_DATA_DIR=data\nCOUP_BACKUP_DIR=~/backups');
    const env = { PORT: '2' };
    expect(loadEnvFile(env, [elsewhere, folder])).toEqual([expect.stringMatching(/^PORT is set in the environment/)]);
    expect(env).toEqual({ PORT: '2', COUP_DATA_DIR: join(folder, 'data'), COUP_BACKUP_DIR: '~/backups' });
  });

  it('can be switched off, and must exist if it is named', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, '.env'), 'COUP_SIGNUP');
    expect(loadEnvFile({ COUP_ENV_FILE: 'none' }, [folder])).toEqual([]);
    expect(() => loadEnvFile({ COUP_ENV_FILE: join(folder, 'gone') }, [])).toThrow(/Cannot read .*gone/);
  });
});

it('names the nearest setting to an unknown one', () => {
  expect(unknownSettings({ COUP_SIGN_UP: '', COUP_SERVR: '', COUP_SIGNUP: '', COUP_TOKEN: '', PATH: '' })).toEqual([
    'COUP_SIGN_UP is not a setting, and is ignored. The nearest is COUP_SIGNUP.',
    'COUP_SERVR is not a setting, and is ignored. The nearest is COUP_SERVER.',
  ]);
});

it('documents every setting', () => {
  const page = readFileSync('docs/settings.md', 'utf8');
  expect(settingNames().filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

it.each(['~/coup', '$HOME/coup', '%USERPROFILE%/coup'])('finds %s in the home folder', (folder) => {
  expect(readSettings({ HOME: '/home/ana', COUP_DATA_DIR: folder }).dataDir).toBe('/home/ana/coup');
});

it.each(['~bia/coup', '$STATE/coup', '"/var/lib/coup"'])('makes no folder named %s', (folder) => {
  expect(() => readSettings({ HOME: '/home/ana', COUP_DATA_DIR: folder })).toThrow(/write the path out in full/);
});
