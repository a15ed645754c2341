// The npm package: its entry points, what they export, the SDK client's methods, its command and its scripts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';

/** The names of the types that each file exports. Names need no other package, and loading those is slow. */
function typeNames(files) {
  const options = { noLib: true, types: [], module: ts.ModuleKind.Preserve, allowImportingTsExtensions: true };
  const host = ts.createCompilerHost(options);
  const { fileExists } = host;
  host.fileExists = (path) => !path.includes('/node_modules/') && fileExists(path);
  const program = ts.createProgram(files, options, host);
  const checker = program.getTypeChecker();
  const isType = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags & ts.SymbolFlags.Type;
  return files.map((file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .filter(isType)
      .map(({ name }) => name),
  );
}

/** Lists of names, by what they are. It reads the sources that the entry points are built from, so it needs no build. */
export async function packageSurface(root) {
  const { name, bin, exports, scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const libraries = Object.keys(exports).filter((entry) => exports[entry].types);
  const sources = libraries.map((entry) =>
    join(root, exports[entry].types.replace(/dist\/types\/(.*)\.d\.ts$/, '$1.ts')),
  );
  const types = typeNames(sources);
  const surface = {
    'entry point': Object.keys(exports).map((entry) => name + entry.slice(1)),
    program: Object.keys(bin),
    script: Object.keys(scripts),
  };
  for (const [index, entry] of libraries.entries()) {
    const library = await import(pathToFileURL(sources[index]).href);
    const specifier = name + entry.slice(1);
    surface[`${specifier} export`] = Object.entries(library).map(([key, value]) => `${key} (${typeof value})`);
    surface[`${specifier} type`] = types[index];
    if (library.createClient)
      surface['client method'] = Object.keys(library.createClient({ baseUrl: 'http://127.0.0.1' }));
  }
  return surface;
}

export const packageBreaks = (released, current) =>
  Object.entries(released).flatMap(([kind, names]) =>
    names.filter((name) => !current[kind]?.includes(name)).map((name) => `The ${kind} ${name} is gone`),
  );
