import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { vi } from 'vitest';
import { dispatch } from '../../cli/dispatch.ts';

/** The command line on a machine of its own. */
export function machineAt(server, env = {}) {
  const folder = join(server.folder, randomUUID());
  const settings = {
    COUP_CONFIG_DIR: folder,
    COUP_SERVER: server.url,
    COUP_TOKEN: '',
    LC_ALL: 'C',
    NO_COLOR: '1',
    ...env,
  };
  async function coup(...args) {
    for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
    const result = { out: '', err: '' };
    vi.spyOn(console, 'log').mockImplementation((line) => (result.out += `${line}\n`));
    vi.spyOn(console, 'error').mockImplementation((line) => (result.err += `${line}\n`));
    return { code: await dispatch(args, '1.2.3'), ...result };
  }
  const json = async (...args) => JSON.parse((await coup(...args, '--json')).out);
  return Object.assign(coup, { json, folder, file: join(folder, 'logins.json') });
}
