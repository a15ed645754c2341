import { DEFAULT_LOCALE, LOCALES, type Locale } from '../../shared/base/locale.ts';
import { disagreements, parseScenario, playScenario, ScenarioError, tellStory } from '../../shared/scenario/index.ts';
import { forTerminal } from '../../shared/text/index.ts';
import { CliError, parseOptions } from '../command.ts';
import { chosenLocale } from '../player/session.ts';
import { readJsonFile } from '../read-json-file.ts';

export const help = `Usage: coup scenario [--json] [--locale ${LOCALES.join('|')}] FILE...

Plays each file's moves from its position, through the real rules, and tells what happens.
A FILE of - is standard input. The format is described in docs/rules.md.

  --json      one line per file: {coins, hands, lost, deck, waiting, winner, refused}, or {error}
  --locale    the language of the story (default: ${DEFAULT_LOCALE})

Exit code: 1 if an "expect" disagrees, 2 if a file is unreadable or its position impossible.

Examples:
  coup scenario test/scenarios/two-blockers.json
  coup scenario --json test/scenarios/*.json`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals: files } = parseOptions(args, {
    json: { type: 'boolean', default: false },
    locale: { type: 'string', default: DEFAULT_LOCALE },
  });
  const locale = chosenLocale(values.locale);
  if (files.length === 0) throw new CliError('Name at least one scenario file. Add --help to see an example.', 2);

  let exitCode = 0;
  for (const [index, file] of files.entries()) {
    if (!values.json && files.length > 1) console.log(`${index > 0 ? '\n' : ''}== ${forTerminal(file)}`);
    exitCode = Math.max(exitCode, await runFile(file, values.json, locale));
  }
  return exitCode;
}

async function runFile(file: string, json: boolean, locale: Locale): Promise<number> {
  try {
    const scenario = parseScenario(await readJsonFile(file));
    const played = playScenario(scenario);
    console.log(
      json ? JSON.stringify(played.outcome) : tellStory(scenario, played, locale).map(forTerminal).join('\n'),
    );
    const faults = disagreements(scenario, played.outcome);
    for (const fault of faults) console.error(forTerminal(`coup: ${file}: ${fault}`));
    return faults.length > 0 ? 1 : 0;
  } catch (error) {
    if (!(error instanceof ScenarioError || error instanceof CliError)) throw error;
    const message = forTerminal(error instanceof CliError ? error.message : `${file}: ${error.message}`);
    if (json) console.log(JSON.stringify({ error: message }));
    console.error(`coup: ${message}`);
    return 2;
  }
}
