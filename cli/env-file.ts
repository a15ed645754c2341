// The `.env` file from which `coup serve` and `coup admin` take what the environment does not set.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '../functions/local/saved-text.ts';
import { BadSetting, startsAtHome } from '../functions/platform/settings.ts';
import { misspellingOf } from './setting-names.ts';

/** The file may be shared with other programs, whose lines are passed over. */
const OURS = /^(COUP_\w+|AWS_\w+|PORT|HOST)$/;
const FOLDERS = ['COUP_DATA_DIR', 'COUP_BACKUP_DIR'];
const ASSIGNMENT = /^(?:(?:export|set)\s+|\$env:)?([\w.-]+)\s*=(.*)$/i;
/** As in a systemd unit, or before a command. Read as one value, it would hide the second setting. */
const SECOND_SETTING = /(?:^|[\s;])(COUP_\w+|PORT|HOST)=/;
const QUOTED = /^(?:"((?:[^"\\]|\\.)*\\?)"|'([^']*)'|[“”„]([^“”]*)[“”]|‘([^’]*)’)\s*(?:#.*)?$/;

/** Null for a quote that is not closed where the value ends. */
function unquote(text: string): string | null {
  if (!/^["'“”„‘]/.test(text.trim())) return text.replace(/\s#.*/, '').trim();
  const [whole, double, ...others] = QUOTED.exec(text.trim()) ?? [];
  if (whole === undefined) return null;
  // Any other backslash stays, for Windows paths.
  return double?.replaceAll('\\"', '"') ?? others.find((value) => value !== undefined) ?? '';
}

export interface EnvFile {
  readonly values: ReadonlyMap<string, string>;
  readonly warnings: readonly string[];
}

/** No message quotes a value, which may be a password. */
export function parseEnvFile(path: string, bytes: Uint8Array): EnvFile {
  const values = new Map<string, string>();
  const warnings: string[] = [];
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new BadSetting(`${path} is not plain text. Save it as UTF-8.`);

  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const place = `${path}, line ${index + 1}`;
    const line = raw.trim();
    if (line.startsWith('#')) continue;
    const [, name, rest = ''] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined || name === 'Environment') {
      if (/COUP_|^\W*(PORT|HOST)\b/i.test(line)) throw new BadSetting(`${place} is not a setting: write NAME=value.`);
    } else if (OURS.test(name)) {
      const value = unquote(rest);
      if (value === null) throw new BadSetting(`${place}: the quotes around the value of ${name} do not match.`);
      const [, second] = (rest.trim().startsWith(value) && SECOND_SETTING.exec(value)) || [];
      if (second) throw new BadSetting(`${place}: put ${second} on a line of its own.`);
      if (value.includes('\ufffd')) throw new BadSetting(`${place}: ${name} is not in UTF-8. Save the file as UTF-8.`);
      if ((values.get(name) ?? value) !== value) throw new BadSetting(`${place}: ${name} is set twice. Keep one.`);
      values.set(name, value);
    } else {
      const meant = misspellingOf(name);
      if (meant) warnings.push(`${place}: ${name} is not a setting, and is ignored. Did you mean ${meant}?`);
    }
  }
  return { values, warnings };
}

function read(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new BadSetting(`Cannot read ${path} (${code}). COUP_ENV_FILE names the settings file, or is "none".`);
  }
}

/** Fills `env` from COUP_ENV_FILE, or else the first `.env` in these folders, and returns what to warn of. */
export function loadEnvFile(env: NodeJS.ProcessEnv, folders: readonly string[]): string[] {
  // Python's virtual environments are often folders of that name.
  const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
  const path = env.COUP_ENV_FILE?.trim() || folders.map((folder) => join(folder, '.env')).find(isFile);
  if (!path || path === 'none') return [];
  const { values, warnings } = parseEnvFile(path, read(path));
  const overridden: string[] = [];
  for (const [name, written] of values) {
    const isRelative = FOLDERS.includes(name) && written !== '' && !startsAtHome(written);
    const value = isRelative ? resolve(dirname(path), written) : written;
    env[name] ??= value;
    if (env[name] !== value) overridden.push(`${name} is set in the environment, so its value in ${path} is ignored.`);
  }
  return [...warnings, ...overridden];
}
