// The recorded releases: a folder for each, named by its version.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const ROOT = join(import.meta.dirname, '../..');
export const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+/.test(name));
export const DATA_FILES = ['coup.db', 'master.key'];

export const releaseFile = (release, name) => join(import.meta.dirname, release, name);
export const recorded = (release, name) => JSON.parse(readFileSync(releaseFile(release, `${name}.json`), 'utf8'));

export function unpackDataFolder(release, folder) {
  mkdirSync(folder, { recursive: true });
  for (const name of DATA_FILES)
    writeFileSync(join(folder, name), gunzipSync(readFileSync(releaseFile(release, `${name}.gz`))));
}

/** The SHA-256 of each file that stands for a release, by its path. */
export function checksumsOf(release) {
  const paths = [`test/fixtures/release-${release}`, `test/releases/${release}`]
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`))
    .filter((path) => /\.(json|gz)$/.test(path) && !path.endsWith('/checksums.json'));
  // Git may check text out with Windows line ends.
  const contentOf = (path) =>
    path.endsWith('.json') ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : readFileSync(path);
  return Object.fromEntries(
    paths.map((path) => [
      path,
      createHash('sha256')
        .update(contentOf(join(ROOT, path)))
        .digest('hex'),
    ]),
  );
}
