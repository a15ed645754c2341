import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { masterKeyPath } from '../functions/local/data-folder.ts';
import { type Environment, startsAtHome } from '../functions/platform/settings.ts';

/** The settings of `serve` and `admin`: the environment, under those of their options that were given. */
export function hostEnvironment(options: Environment): Environment {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const env: Environment = { ...process.env, ...Object.fromEntries(given) };
  const folder = env.COUP_DATA_DIR?.trim() ?? '';
  // Release 1.0 took `~` for a folder's name. Its games must not seem to have vanished.
  if (!startsAtHome(folder) || !existsSync(masterKeyPath(folder))) return env;
  console.error(`coup: Using ${resolve(folder)}, where the data is. Move it, to have it where ${folder} points.`);
  return { ...env, COUP_DATA_DIR: resolve(folder) };
}
