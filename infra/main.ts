import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BadSetting } from '../functions/platform/settings.ts';
import { checkedApp } from './app.ts';
import { buildWebClient, bundle, ENTRY_POINTS, type EntryPoint } from './bundle.ts';
import { readOptions } from './options.ts';
import { CoupStack } from './stack.ts';

const app = checkedApp();
// The CDK copies each bundle into its own output as the stack is defined.
const build = mkdtempSync(join(tmpdir(), 'coup-build-'));
const folderOf = (entry: EntryPoint) => join(build, entry);

try {
  const options = readOptions(app.node.getAllContext(), process.env.CDK_DEFAULT_REGION);
  for (const entry of ENTRY_POINTS) bundle(entry, folderOf(entry));
  buildWebClient(folderOf('api'));
  new CoupStack(app, options, folderOf);
  app.synth();
} catch (error) {
  if (!(error instanceof BadSetting)) throw error;
  console.error(error.message);
  process.exitCode = 2;
} finally {
  rmSync(build, { recursive: true, force: true });
}
