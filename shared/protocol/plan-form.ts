// A plan as a form, for any client: when to offer one, what each line starts with, and what to send.
import { samePlannedMove } from '../match/plans.ts';
import type { PlanAnswers, PlannedMove } from './requests/plans.ts';
import type { Game } from './responses/games.ts';
import type { Choice, Plan, PlanQuestion } from './responses/plans.ts';

/** Under this many seconds for an answer, people are expected to be there. */
const SLOW_CLOCK = 3600;

/** Whether the viewer is in play and holds cards. */
export function canPlan({ status, turnNumber, seats, you }: Game): boolean {
  return status === 'playing' && turnNumber > 0 && (seats[you?.seat ?? -1]?.influence ?? 0) > 0;
}

/** Whether a plan would spare anybody a wait: the game is slow, and another person is still in it. */
export function suitsPlans(game: Game): boolean {
  const isWaitedFor = game.seats.some(
    ({ seat, influence, botLevel }) => seat !== game.you?.seat && influence > 0 && botLevel === null,
  );
  return canPlan(game) && game.clock.responseSeconds >= SLOW_CLOCK && isWaitedFor;
}

export const wantsPlan = (game: Game) => suitsPlans(game) && game.you?.planNeeded === true;

export const hasAnswers = ({ questions }: Plan) => questions.some(({ answer }) => answer !== null);

export interface PlanLine {
  readonly question: PlanQuestion;
  /** Null for "ask me", as is `choice`. */
  readonly move: PlannedMove | null;
  readonly choice: Choice | null;
}

function lineOf(question: PlanQuestion, wanted: PlannedMove | null): PlanLine {
  const index = wanted ? question.options.findIndex((option) => samePlannedMove(option, wanted)) : -1;
  return { question, move: question.options[index] ?? null, choice: question.choices[index] ?? null };
}

/**
 * Each question with the player's edit, else with its `start`. A move that is no longer offered becomes "ask me",
 * never another move.
 */
export function planLines(plan: Plan, start: 'prefill' | 'answer', edits: PlanAnswers = {}): PlanLine[] {
  return plan.questions.map((question) =>
    lineOf(question, question.key in edits ? (edits[question.key] ?? null) : question[start]),
  );
}

export const answersIn = (lines: readonly PlanLine[]): PlanAnswers =>
  Object.fromEntries(lines.map(({ question, move }) => [question.key, move]));

export const isDoubt = ({ question }: PlanLine) => question.rival !== null;

/** A doubt says something only when it challenges. */
export const isIdleDoubt = (line: PlanLine) => isDoubt(line) && line.move?.type !== 'challenge';
