// A plan's answers, but for its turn, in one sentence.
import { isDoubt, isIdleDoubt, type PlanLine } from '../../../shared/protocol/plan-form.ts';
import type { Choice } from '../../sdk/index.ts';
import { list, role } from '../text/format.ts';
import { plansText as t } from '../text/phrases.ts';

const marked = (label: string, choice: Choice | null) => (choice?.bluff ? t('bluffing', { label }) : label);

export const labelOf = (choice: Choice | null) => (choice ? marked(choice.label, choice) : t('askMe'));

export const inFull = ({ question, choice }: PlanLine) =>
  t('planned', { question: question.text, answer: labelOf(choice) });

function subjectOf({ question, choice }: PlanLine): string | null {
  const key = `about_${question.key}`;
  return t.has(key) ? marked(t(key), choice) : null;
}

export function summaryOf(lines: readonly PlanLine[]): string {
  const rest = lines.filter((line) => line.question.key !== 'turn' && !isIdleDoubt(line));
  const known = rest.filter(subjectOf);
  const answeredWith = (type: string | undefined) => known.filter(({ move }) => move?.type === type);
  const clause = (phrase: 'willBlock' | 'willChallenge' | 'willAsk', type?: string) =>
    answeredWith(type).length > 0 &&
    t(phrase, { what: list(answeredWith(type).flatMap((line) => subjectOf(line) ?? [])) });
  const passed = answeredWith('pass').map(({ question }) => question.key);
  const lost = answeredWith('lose')[0]?.move;
  const clauses = [
    clause('willBlock', 'block'),
    clause('willChallenge', 'challenge'),
    clause('willAsk'),
    passed.length > 0 && t(passed.includes('assassinate') ? 'willPassAll' : 'willPass'),
    lost && 'role' in lost && t('willLose', { role: role(lost.role) }),
  ];
  // Doubts, and questions that a later server may add, are told in the server's words.
  const others = rest
    .filter((line) => !known.includes(line))
    .map((line) => `${isDoubt(line) ? `${line.question.text} ${labelOf(line.choice)}` : inFull(line)}.`);
  return [t('rest', { list: clauses.filter(Boolean).join('; ') }), ...others].join(' ');
}
