import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiClient } from '../support/client.ts';

export const ROOT = join(import.meta.dirname, '../..');
const SERVE = [process.execPath, '--import', 'tsx', 'cli/main.ts', 'serve'];

export async function until(what: string, check) {
  for (const end = Date.now() + 120_000; Date.now() < end; await sleep(20)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting until ${what}`);
}

/** A data folder, and real server processes on it. Each writes its output to a file there, as a service would. */
export function serverFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'coup-process-'));
  const started = [];

  async function start({ command: [program, ...args] = SERVE, cwd = ROOT } = {}) {
    const logPath = join(folder, `output-${started.length}.txt`);
    const output = openSync(logPath, 'a');
    const inherited = Object.entries(process.env).filter(([name]) => !/^(COUP_|HOST$)/.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      COUP_ENV_FILE: 'none',
      PORT: '0',
      COUP_DATA_DIR: folder,
      COUP_RATE_LIMITS: 'off',
    };
    // In a process group of its own, so that `remove` also reaches what it starts.
    const child = spawn(program, args, { cwd, env, stdio: ['ignore', output, output], detached: true });
    closeSync(output);
    const exited = once(child, 'exit').then(([code, signal]) => code ?? signal);
    started.push({ child, exited });

    const log = () => readFileSync(logPath, 'utf8');
    const url = await until('the server runs', () => {
      if (child.exitCode !== null) throw new Error(`The server did not start: ${log()}`);
      return /running at (\S+)\n/.exec(log())?.[1];
    });
    return { child, url, exited, log, ...apiClient((path, init) => fetch(url + path, init)) };
  }

  async function remove() {
    for (const { child, exited } of started) {
      try {
        process.kill(-child.pid, 'SIGKILL');
      } catch (error) {
        if (error.code !== 'ESRCH') throw error;
      }
      await exited;
    }
    rmSync(folder, { recursive: true, force: true });
  }

  return { folder, start, remove };
}
