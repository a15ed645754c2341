// A plan: answers to a few plain questions, given ahead. Which one answers a prompt, and what voids it.
// Plans are played at once, so nothing here may look at a hand in order to decide whether there is an answer.
import { type Claim, type GameState, isWindow, type Move, type Prompt, sameMove } from '../engine/index.ts';

/** A challenge of one rival's claim, whenever it is made. */
export interface Doubt {
  readonly type: 'challenge';
  readonly claim: Claim;
}

export type PlannedMove = Move | Doubt;

/** By the question's key. Null is "ask me", which is remembered when the rest lapses. */
export type PlanAnswers = Readonly<Record<string, PlannedMove | null>>;

export const LAPSE_CAUSES = ['hand_changed', 'robbed', 'target_hit', 'rival_changed', 'illegal', 'turn_taken'] as const;
export type LapseCause = (typeof LAPSE_CAUSES)[number];

export interface Lapse {
  readonly keys: readonly string[];
  readonly cause: LapseCause;
}

export interface Plan {
  readonly answers: PlanAnswers;
  /** The match's `seq` when it was made. */
  readonly madeAtSeq: number;
}

export const doubtKey = (rival: number) => `doubt_${rival}`;

const claimIn = (move: PlannedMove) => ('claim' in move ? move.claim : null);

export function samePlannedMove(a: PlannedMove, b: PlannedMove): boolean {
  return sameMove(a, b) && claimIn(a) === claimIn(b);
}

export function plannedKeys(answers: PlanAnswers): string[] {
  return Object.keys(answers).filter((key) => answers[key]);
}

export function withoutAnswers(answers: PlanAnswers, keys: readonly string[]): PlanAnswers {
  return Object.fromEntries(Object.entries(answers).filter(([key]) => !keys.includes(key)));
}

/** The question that a prompt falls under, if any. */
function questionFor({ action }: GameState, { seat, kind }: Prompt): string | null {
  if (kind === 'turn' || kind === 'lose') return kind;
  if (kind === 'prove') return 'challenged';
  if (!action || !isWindow(kind)) return null;
  if (action.block) return action.actor === seat ? 'blocked' : 'bystander';
  return action.target === seat || action.type === 'foreign_aid' ? action.type : 'bystander';
}

function doubtOf(answers: PlanAnswers, { action }: GameState, { kind }: Prompt) {
  if (!action || (kind !== 'respond_to_action' && kind !== 'respond_to_block')) return null;
  const key = doubtKey(action.block?.seat ?? action.actor);
  const doubt = answers[key];
  const fits = doubt && claimIn(doubt) === (action.block?.role ?? action.claim);
  return fits ? { key, move: { type: 'challenge' } as const } : null;
}

/** The plan's answer to a prompt, which may turn out not to be legal. */
export function findPlanned(answers: PlanAnswers, game: GameState, prompt: Prompt): { key: string; move: Move } | null {
  const doubt = doubtOf(answers, game, prompt);
  if (doubt) return doubt;
  const key = questionFor(game, prompt);
  const move = key && answers[key];
  if (!move) return null;
  if (key !== 'challenged') return { key, move };
  // An instant proof beside a slow loss would tell a bluff from a concession, so it takes both answers.
  if (!answers.lose) return null;
  return { key, move: prompt.options.some(({ type }) => type === 'prove') ? move : answers.lose };
}

/** As much of an event as can void a plan. All of it is public. */
export interface Happening {
  readonly type: string;
  readonly seat?: number;
  readonly target?: number | null;
  readonly amount?: number;
}

/** Whose hand an event may have changed, for all that the table can see. A redraw of the same role counts. */
function handChangedBy(event: Happening): number | null {
  const changes = ['claim_proven', 'cards_exchanged', 'card_replaced', 'influence_lost', 'seat_resigned'];
  return changes.includes(event.type) ? (event.seat ?? null) : null;
}

/** What a public event voids of a seat's answers. */
export function lapsesBy(answers: PlanAnswers, seat: number, event: Happening): Lapse[] {
  const lapses: Lapse[] = [];
  const drop = (cause: LapseCause, ...keys: string[]) => {
    const planned = keys.filter((key) => answers[key]);
    if (planned.length > 0) lapses.push({ keys: planned, cause });
  };
  const changed = handChangedBy(event);
  if (changed === seat) drop('hand_changed', ...Object.keys(answers));
  else if (changed !== null && answers[doubtKey(changed)]?.type === 'challenge')
    drop('rival_changed', doubtKey(changed));

  const { turn } = answers;
  const hitsTarget = turn && 'target' in turn && turn.target === changed && changed !== seat;
  if (hitsTarget && (event.type === 'influence_lost' || event.type === 'seat_resigned')) drop('target_hit', 'turn');
  if (event.type === 'coins_stolen' && event.target === seat && event.amount) drop('robbed', 'turn');
  if (event.type === 'action_declared' && event.seat === seat) drop('turn_taken', 'turn');
  return lapses;
}
