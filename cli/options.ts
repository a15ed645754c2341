// Readers for the values of options. Each takes what people type, and names the option when it cannot.
import { MAX_SEATS, PRESET_NAMES, type Rules } from '../shared/engine/index.ts';
import { BOT_LEVELS, type BotLevel } from '../shared/match/settings.ts';
import { forTerminal } from '../shared/text/terminal.ts';
import { foldText } from '../shared/text/typed-words.ts';
import { CliError } from './command.ts';

const IN_PORTUGUESE: Readonly<Record<string, string>> = {
  easy: 'facil',
  hard: 'dificil',
  house: 'casa',
  official: 'oficial',
  yes: 'sim',
  no: 'nao',
};

export function oneOf<Name extends string>(option: string, given: string, names: readonly Name[]): Name {
  const found = names.find((name) => [foldText(name), IN_PORTUGUESE[name]].includes(foldText(given)));
  if (!found) throw new CliError(`${option} is one of ${names.join(', ')}; not "${forTerminal(given)}".`, 2);
  return found;
}

export function wholeNumber(option: string, given: string, least: number, most: number): number {
  const value = /^\d+$/.test(given.trim()) ? Number(given) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new CliError(`${option} takes a whole number from ${least} to ${most}, in digits only.`, 2);
}

export function atMost(positionals: readonly string[], count: number): void {
  const extra = positionals[count];
  if (extra !== undefined) throw new CliError(`Unexpected "${forTerminal(extra)}". Add --help to see the usage.`, 2);
}

export const RULE_OPTIONS = {
  rules: { type: 'string' },
  inquisitor: { type: 'boolean' },
  reformation: { type: 'boolean' },
  'duel-draft': { type: 'boolean' },
} as const;

export const RULES_HELP = `  --rules NAME    house (default) or official
  --inquisitor, --reformation, --duel-draft
                  play with that variant`;

interface RuleValues {
  readonly rules?: string;
  readonly inquisitor?: boolean;
  readonly reformation?: boolean;
  readonly 'duel-draft'?: boolean;
}

export function chosenRules({ rules = 'house', inquisitor, reformation, ...rest }: RuleValues): Partial<Rules> {
  return { preset: oneOf('--rules', rules, PRESET_NAMES), inquisitor, reformation, duelDraft: rest['duel-draft'] };
}

export const BOT_OPTIONS = { bots: { type: 'string' }, level: { type: 'string' } } as const;

export const LEVEL_HELP = "  --level NAME    the bots' level: easy, normal (default) or hard";

/** A level for each bot asked for. */
export function chosenBots({ bots, level }: { readonly bots?: string; readonly level?: string }): BotLevel[] {
  if (bots === undefined && level !== undefined) throw new CliError('--level goes with --bots.', 2);
  const chosen = oneOf('--level', level ?? 'normal', BOT_LEVELS);
  return Array.from({ length: bots === undefined ? 0 : wholeNumber('--bots', bots, 1, MAX_SEATS - 1) }, () => chosen);
}
