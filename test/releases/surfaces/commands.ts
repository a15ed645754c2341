// The `coup` command: its subcommands, their flags, and whole command lines. `run` is a runner from ../run-coup.ts.

/** Options are read in order, so a refusal that names this one has accepted those before it, and has run nothing. */
const UNKNOWN = '--no-such-flag';

const probe = (command, flag) => `${command} ${flag} ${UNKNOWN}`;
const reachedUnknown = ({ exitCode, stderr }) => exitCode === 2 && stderr.includes(`'${UNKNOWN}'`);
/** The first word of each indented line that is not an example. */
const namesIn = (help) => [...help.matchAll(/^ {2}(?!coup )([a-z][a-z-]*) /gm)].map(([, name]) => name);

function fieldsOf({ stdout }) {
  try {
    return Object.keys(JSON.parse(stdout));
  } catch {
    return [];
  }
}

/** Finds commands and flags in the help, and notes how each sample line ends. `=x` marks a flag that takes a value. */
export async function commandsSurface(run, samples) {
  const [overview, adminHelp] = await run(['--help', 'admin --help']);
  const untried = namesIn(adminHelp.stdout).filter(
    (action) => !samples.some((line) => line.startsWith(`admin ${action} `)),
  );
  const commands = namesIn(overview.stdout);
  if (untried.length > 0) throw new Error(`Add a sample for each of: admin ${untried}`);

  const helps = await run(commands.map((command) => `${command} --help`));
  const candidates = commands.flatMap((command, index) =>
    [...new Set(helps[index].stdout.match(/(?<![\w-])(--[a-z][a-z-]*|-[a-zA-Z]\b)/g))]
      .flatMap((flag) => [flag, flag.startsWith('--') ? `${flag}=x` : `${flag} x`])
      .map((flag) => ({ command, flag })),
  );
  const probed = await run(candidates.map(({ command, flag }) => probe(command, flag)));
  const found = candidates.filter((_, index) => reachedUnknown(probed[index]));
  const flagsOf = (name) => found.filter(({ command }) => command === name).map(({ flag }) => flag);

  const results = await run(samples);
  const refused = samples.filter((line, index) => results[index].exitCode === 2 && !line.startsWith('COUP_'));
  if (refused.length > 0) throw new Error(`The release refuses these samples:\n${refused.join('\n')}`);
  return {
    flags: Object.fromEntries(commands.map((command) => [command, flagsOf(command)])),
    lines: samples.map((line, index) => ({
      line,
      exitCode: results[index].exitCode,
      fields: fieldsOf(results[index]),
    })),
  };
}

export async function commandsBreaks({ flags, lines }, run) {
  const checks = [
    ...Object.entries(flags).flatMap(([command, names]) => [
      [`${command} --help`, ({ exitCode }) => (exitCode === 0 ? [] : [`coup ${command} is gone`])],
      ...names.map((flag) => [
        probe(command, flag),
        (result) => (reachedUnknown(result) ? [] : [`coup ${command} no longer takes ${flag}`]),
      ]),
    ]),
    ...lines.map(({ line, exitCode, fields }) => [
      line,
      (result) =>
        result.exitCode === exitCode
          ? fields
              .filter((field) => !fieldsOf(result).includes(field))
              .map((field) => `"${line}" no longer prints ${field}`)
          : [`"${line}" exits with ${result.exitCode}, not ${exitCode}`],
    ]),
  ];
  const results = await run(checks.map(([line]) => line));
  return checks.flatMap(([, complaints], index) => complaints(results[index]));
}
