import { execFile } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { freePort } from '../support/programs.ts';
import { releaseFile, unpackDataFolder } from './releases.ts';

/**
 * Runs command lines with the `coup` of a checkout, and gives `{ exitCode, stdout, stderr }` for each. They run in order,
 * in a new folder with a release's data folder and its `export.json`, and with nobody signed in.
 */
export const coupRunner = (root, release) => async (lines) => {
  const folder = mkdtempSync(join(tmpdir(), 'coup-release-'));
  try {
    unpackDataFolder(release, join(folder, '.coup-data'));
    copyFileSync(releaseFile(release, 'export.json'), join(folder, 'export.json'));
    writeFileSync(join(folder, 'lines.json'), JSON.stringify(lines));
    const env = {
      COUP_CONFIG_DIR: join(folder, 'config'),
      COUP_SERVER: `http://127.0.0.1:${await freePort()}`,
      COUP_BACKUP_PASSPHRASE: 'only a passphrase for tests',
    };
    const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
    const args = ['--import', tsx, join(import.meta.dirname, 'run-lines.mjs'), join(root, 'cli/main.ts')];
    const running = promisify(execFile)(process.execPath, args, { cwd: folder, env });
    running.child.stdin.end();
    await running;
    return JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};
