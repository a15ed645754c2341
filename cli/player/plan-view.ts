// A plan on the screen, and its offer at the end of a visit.
import type { Game, Plan } from '../../clients/sdk/index.ts';
import type { Locale } from '../../shared/base/locale.ts';
import { isDoubt, isIdleDoubt, type PlanLine, planLines, wantsPlan } from '../../shared/protocol/plan-form.ts';
import { forTerminal } from '../../shared/text/index.ts';
import type { Session } from './session.ts';
import { bold, dim } from './style.ts';
import { WORDS } from './words.ts';

const numbered = (index: number, text: string) => `${String(index + 1).padStart(3)} ${forTerminal(text)}`;

function labelOf(choice: PlanLine['choice'], locale: Locale): string {
  const { plan, bluff } = WORDS[locale];
  return choice ? `${choice.label}${choice.bluff ? ` (${bluff})` : ''}` : plan.askMe;
}

export const reportLines = ({ report }: Plan) => report.map(({ text }) => forTerminal(text));

/** The questions, numbered from 1, each with its answer. Doubts that say nothing are left out. */
export function answerLines(heading: string, lines: readonly PlanLine[], locale: Locale): string[] {
  const rows = lines.flatMap((line, index) => {
    if (isIdleDoubt(line)) return [];
    const { question, move, choice } = line;
    const row = numbered(index, `${question.text}${isDoubt(line) ? '' : ':'} ${labelOf(choice, locale)}`);
    // "Pass" looks harmless, and here it is not.
    const costsACard = question.key === 'assassinate' && move?.type === 'pass';
    return costsACard && choice ? `${row} ${dim(`(${forTerminal(choice.hint)})`)}` : row;
  });
  return [bold(heading), ...rows];
}

/** One question's choices, numbered from 1, with "ask me" last. */
export function choiceLines({ question }: PlanLine, locale: Locale): string[] {
  const rows = question.choices.map(
    (choice, index) => `${numbered(index, labelOf(choice, locale))}  ${dim(forTerminal(choice.hint))}`,
  );
  return [bold(forTerminal(question.text)), ...rows, numbered(rows.length, labelOf(null, locale))];
}

/** The plan to offer unasked, if any. The offer is an extra, so its failure must not fail the move before it. */
export async function planToOffer({ client, locale }: Session, game: Game): Promise<Plan | null> {
  if (!wantsPlan(game)) return null;
  try {
    const [{ offerPlans }, plan] = await Promise.all([client.getProfile(), client.getPlan(game.id, { locale })]);
    return offerPlans ? plan : null;
  } catch {
    return null;
  }
}

/** A proposal, with the commands that accept and change it. */
export function proposalLines(game: Game, plan: Plan, locale: Locale): string[] {
  const words = WORDS[locale].plan;
  return [
    ...reportLines(plan),
    ...answerLines(words.proposed, planLines(plan, 'prefill'), locale),
    dim(forTerminal(`$ coup plan ${game.id} --accept`)),
  ];
}

/** What `move` and `show` end with. */
export async function offerLines(session: Session, game: Game): Promise<string[]> {
  const plan = await planToOffer(session, game);
  return plan ? ['', ...proposalLines(game, plan, session.locale)] : [];
}
