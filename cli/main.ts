#!/usr/bin/env node
// Binds the command line to its process. The subcommands are listed in registry.ts.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { BadSetting } from '../functions/platform/settings.ts';
import { forTerminal } from '../shared/text/terminal.ts';
import { dispatch } from './dispatch.ts';
import { loadEnvFile } from './env-file.ts';
import { unknownSettings } from './setting-names.ts';

/** What a shell reports of a program that SIGPIPE ended. */
const BROKEN_PIPE = 141;

const { env } = process;
const args = process.argv.slice(2);
const { name, version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

// npm runs a script in the checkout's root. Paths mean what they meant where they were typed, but the settings file and
// the default data folder stay those that `npm start` uses.
const startedIn = process.cwd();
const typedIn = env.npm_package_name === name && env.npm_lifecycle_event === 'coup' ? env.INIT_CWD : undefined;
if (typedIn) process.chdir(typedIn);

function prepareEnvironment(): void {
  const isHosting = /^(serve|admin)$/i.test(args[0] ?? '') && !args.some((arg) => arg === '--help' || arg === '-h');
  const ofFile = isHosting ? loadEnvFile(env, [process.cwd(), startedIn]) : [];
  if (typedIn) env.COUP_DATA_DIR ||= resolve(startedIn, '.coup-data');
  for (const warning of [...ofFile, ...unknownSettings(env)]) console.error(`coup: ${forTerminal(warning)}`);
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A server outlives whatever was reading its log.
    if (args[0] === 'serve') return;
    if (error.code === 'EPIPE') process.exit(BROKEN_PIPE);
    if (stream === process.stdout) console.error(`coup: Cannot write the output (${error.code}).`);
    process.exit(1);
  });
}

try {
  prepareEnvironment();
  process.exitCode = await dispatch(args, version);
} catch (error) {
  if (!(error instanceof BadSetting)) throw error;
  if (args.includes('--json')) console.log(JSON.stringify({ error: error.message }));
  console.error(`coup: ${forTerminal(error.message)}`);
  process.exitCode = 2;
}
