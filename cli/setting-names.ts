// The names that mean something, so that a misspelt one does not pass in silence.
import { type Environment, settingNames } from '../functions/platform/settings.ts';
import { nearestName } from '../shared/base/nearest-name.ts';

const OF_THE_COMMAND_LINE = ['COUP_SERVER', 'COUP_TOKEN', 'COUP_CONFIG_DIR', 'COUP_ENV_FILE', 'COUP_MASTER_SECRET_ID'];
const OF_THE_TESTS = /^COUP_(TEST_|FUZZ_|REQUIRE_PROGRAMS$|SCREENSHOTS$)/;

const knownNames = () => [...settingNames(), ...OF_THE_COMMAND_LINE];

/** The setting that a name stands for but for its case, its punctuation, a slip or a missing `COUP_`. */
export function misspellingOf(typed: string): string | undefined {
  const known = knownNames();
  const [plain, prefixed] = [nearestName(typed, known), nearestName(`COUP_${typed}`, known)];
  if (plain.distance <= (plain.name.startsWith('COUP_') ? 2 : 0) || /^coup/i.test(typed)) return plain.name;
  return prefixed.distance === 0 ? prefixed.name : undefined;
}

export function unknownSettings(env: Environment): string[] {
  const known = knownNames();
  return Object.keys(env)
    .filter((name) => /^COUP_/i.test(name) && !known.includes(name) && !OF_THE_TESTS.test(name))
    .map((name) => `${name} is not a setting, and is ignored. The nearest is ${nearestName(name, known).name}.`);
}
