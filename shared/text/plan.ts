// The words of a plan: its questions, each told as a situation that has not come about yet, and what it has done.
import type { Locale } from '../base/locale.ts';
import { type ActionType, type Move, viewFor } from '../engine/index.ts';
import { gameOf, type Match, type Question } from '../match/index.ts';
import { CATALOGUES } from './locales/index.ts';
import { describeOption, describeSituation, type OptionDescription, type PromptDescription } from './prompt.ts';
import { isOnLastCard, type Situation } from './situation.ts';

/** What a seat sees of a running match, as if it were asked a prompt of this kind now. */
function situationIn(match: Match, seat: number, kind: Situation['kind']): Situation {
  const { rules, reserve, seats, action, challenge, you } = viewFor(gameOf(match), seat);
  const named = seats.map((seen, index) => ({ ...seen, name: match.seats[index]?.name ?? '' }));
  return { kind, rules, reserve, seats: named, seat, hand: you?.hand ?? [], action, block: action?.block, challenge };
}

function imagined(key: string, seat: number): Partial<Situation> {
  if (key === 'turn' || key === 'lose') return { kind: key };
  if (key === 'blocked') return { kind: 'respond_to_block', block: { seat: null, role: null } };
  if (key === 'bystander') return { kind: 'respond_to_action' };
  const type = key as ActionType;
  return { kind: 'respond_to_action', action: { type, actor: null, target: type === 'foreign_aid' ? null : seat } };
}

const plainly = (words: Pick<OptionDescription, 'label' | 'hint'>) => ({ ...words, bluff: false, cost: 0 });

export function describeQuestion(
  match: Match,
  seat: number,
  { key, options, rival }: Question,
  locale: Locale,
): PromptDescription {
  const { plans, game } = CATALOGUES[locale];
  const now: Situation = { ...situationIn(match, seat, 'turn'), action: null, block: null, challenge: null };
  if (rival !== null) {
    const name = now.seats[rival]?.name ?? '';
    const hint = plans.doubtHint(name, isOnLastCard(now));
    const choices = options.map((move) =>
      plainly('claim' in move ? { label: game.claims[move.claim], hint } : plans.noDoubt),
    );
    return { text: plans.doubt(name), choices };
  }
  const text = plans.questions[key as keyof typeof plans.questions];
  if (key === 'challenged') return { text, choices: [plainly(plans.proveOrLose)] };
  const situation = { ...now, ...imagined(key, seat) };
  return { text, choices: options.map((move) => describeOption(move, situation, locale)) };
}

/** What was asked and what was answered, from the match just before the answer. */
export function describeAnswer(
  before: Match,
  { seat, kind, move }: { seat: number; kind: Situation['kind']; move: Move },
  locale: Locale,
) {
  const situation = situationIn(before, seat, kind);
  return { text: describeSituation(situation, locale), label: describeOption(move, situation, locale).label };
}
