import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const ROOT = join(import.meta.dirname, '..');

/** The files of functions/lambda that are deployed. */
export const ENTRY_POINTS = ['api', 'stream', 'queue', 'sweep'] as const;
export type EntryPoint = (typeof ENTRY_POINTS)[number];

/** Bundled CommonJS packages still call `require` for Node's own modules. */
const REQUIRE = `import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);`;
const LOCAL_ONLY = /node_modules\/(libsql|@hono\/node-server)\/|^functions\/(local\/|platform\/store\/sqlite)/;

/** Writes `index.mjs` and its chunks to `folder`, and returns the source files that went into it. */
export function bundleFile(source: string, folder: string): string[] {
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: { index: source },
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    // What is imported on first use stays in a file of its own, which a cold start need not parse.
    splitting: true,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    mainFields: ['module', 'main'],
    banner: { js: REQUIRE },
    // Names stay, so that a stack trace reads well without the start-up cost of source maps.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

export function bundle(entry: EntryPoint, folder: string): string[] {
  const inputs = bundleFile(`functions/lambda/${entry}.ts`, folder);
  const stray = inputs.find((input) => LOCAL_ONLY.test(input));
  if (stray) throw new Error(`The ${entry} function imports ${stray}, which belongs to the local server alone.`);
  return inputs;
}

/** Puts the web client where the API function looks for it. */
export function buildWebClient(apiFolder: string): void {
  execFileSync(process.execPath, [join(ROOT, 'scripts/build-web.mjs'), join(apiFolder, 'web')], { stdio: 'inherit' });
}
