// What a seat is asked when it plans, and what is suggested. It all comes from the seat's own view.

import { rivalsOf } from '../engine/factions.ts';
import {
  ACTIONS,
  type ActionType,
  blockingRoles,
  type Claim,
  COINS_GAINED,
  COINS_STOLEN,
  costOf,
  FORCED_COUP_COINS,
  type GameState,
  isLiving,
  livingAfter,
  type Move,
  promptFor,
  type Role,
  rolesInPlay,
  seatOf,
} from '../engine/index.ts';
import { doubtKey, type PlanAnswers, type PlannedMove } from './plans.ts';

export interface Question {
  readonly key: string;
  /** The same whatever the hand, but for `lose`. */
  readonly options: readonly PlannedMove[];
  /** Never a bluff or a challenge. */
  readonly suggested: PlannedMove;
  /** The seat that a doubt is about. */
  readonly rival: number | null;
}

const PASS: Move = { type: 'pass' };
const CHALLENGE: Move = { type: 'challenge' };
/** The card that is missed least comes first. */
const BY_WORTH: readonly Role[] = ['ambassador', 'inquisitor', 'contessa', 'captain', 'assassin', 'duke'];

function withSeat(game: GameState, seat: number, change: Partial<GameState['seats'][number]>): GameState {
  return { ...game, seats: game.seats.with(seat, { ...seatOf(game, seat), ...change }) };
}

function gainOf(game: GameState, type: ActionType, target: number | null): number {
  if (type === 'steal') return Math.min(COINS_STOLEN, game.seats[target ?? -1]?.coins ?? 0);
  if (type === 'embezzle') return game.reserve;
  return (COINS_GAINED as Partial<Record<ActionType, number>>)[type] ?? 0;
}

/** The seat's coins once its action under way has succeeded. */
export function coinsAhead(game: GameState, seat: number): number {
  const { action } = game;
  const pending = action?.actor === seat && action.stage === 'open';
  return seatOf(game, seat).coins + (pending ? gainOf(game, action.type, action.target) : 0);
}

/**
 * The game as a seat can foresee it after a move of its own. The move is not tried out: its outcome may depend on
 * hidden cards, which a refusal of the plan sent with it would then give away.
 */
export function foreseenAfter(game: GameState, seat: number, move: Move): GameState {
  if (move.type === 'keep') return withSeat(game, seat, { hand: move.roles });
  if (!(move.type in ACTIONS)) return game;
  const [type, target] = [move.type as ActionType, 'target' in move ? move.target : null];
  const coins = seatOf(game, seat).coins - costOf(type, target === seat) + gainOf(game, type, target);
  return withSeat(game, seat, { coins });
}

/** What the seat could do on its next turn, if its action under way succeeds. */
export function turnsAhead(game: GameState, seat: number): readonly Move[] {
  const ahead = withSeat(game, seat, { coins: coinsAhead(game, seat) });
  return promptFor({ ...ahead, phase: { kind: 'asking', prompt: 'turn', waiting: [seat] } }, seat)?.options ?? [];
}

function suggestedTurn(game: GameState, seat: number, options: readonly Move[], avoid: readonly ActionType[]): Move {
  const { hand } = seatOf(game, seat);
  const best = (worth: (rival: GameState['seats'][number]) => number) =>
    rivalsOf(game, seat).reduce((a, b) => (worth(seatOf(game, b)) > worth(seatOf(game, a)) ? b : a));
  const strongest = best(({ hand: cards, coins }) => cards.length * FORCED_COUP_COINS + coins);
  const richest = best(({ coins }) => coins);
  const wishes: (Move | false)[] = [
    { type: 'coup', target: strongest },
    hand.includes('assassin') && { type: 'assassinate', target: strongest },
    hand.includes('duke') && { type: 'tax' },
    hand.includes('captain') && seatOf(game, richest).coins >= COINS_STOLEN && { type: 'steal', target: richest },
    hand.some((role) => role === 'ambassador' || role === 'inquisitor') &&
      !hand.includes('assassin') && { type: 'exchange' },
    // With more rivals than this, one of them nearly always has a Duke to block it.
    livingAfter(game, seat).length <= 2 && { type: 'foreign_aid' },
    { type: 'income' },
  ];
  const isOpen = (wish: Move | false) =>
    wish && !avoid.some((type) => type === wish.type) && options.some(({ type }) => type === wish.type);
  return wishes.find(isOpen) as Move;
}

/**
 * A living seat's questions, once the cards are dealt. `lately` are the seat's actions that were blocked of late, and
 * are not suggested again.
 */
export function planQuestions(game: GameState, seat: number, lately: readonly ActionType[] = []): Question[] {
  if (game.turnNumber === 0 || game.phase.kind === 'over' || !isLiving(game, seat)) return [];
  const { rules } = game;
  const { hand } = seatOf(game, seat);
  const ask = (key: string, options: readonly PlannedMove[], suggested = options[0] as PlannedMove): Question => ({
    key,
    options,
    suggested,
    rival: null,
  });

  function askAbout(type: ActionType, answers: readonly Move[]): Question {
    const roles = blockingRoles(rules, type);
    const held = roles.find((role) => hand.includes(role));
    const blocks = roles.map((role): Move => ({ type: 'block', role }));
    return ask(type, [...answers, ...blocks], held ? { type: 'block', role: held } : PASS);
  }

  const turns = turnsAhead(game, seat);
  const losses = BY_WORTH.filter((role) => hand.includes(role)).map((role): Move => ({ type: 'lose', role }));
  const claims: readonly Claim[] = [...rolesInPlay(rules), ...(rules.reformation ? (['no_duke'] as const) : [])];
  const doubts = [PASS, ...claims.map((claim) => ({ type: 'challenge', claim }) as const)];
  return [
    ask('turn', turns, suggestedTurn(game, seat, turns, lately)),
    ask('blocked', [PASS, CHALLENGE]),
    askAbout('steal', [PASS, CHALLENGE]),
    askAbout('assassinate', [PASS, CHALLENGE]),
    ...(rules.inquisitor ? [askAbout('examine', [PASS, CHALLENGE])] : []),
    askAbout('foreign_aid', [PASS]),
    ask('bystander', [PASS]),
    ...(hand.length > 1 ? [ask('lose', losses)] : []),
    ...(hand.length > 1 && rules.mayConcede ? [ask('challenged', [{ type: 'prove' }])] : []),
    ...livingAfter(game, seat).map((rival) => ({ ...ask(doubtKey(rival), doubts), rival })),
  ];
}

/**
 * What a form should show for a question before the player touches it: what is planned, else "ask me" where they chose
 * that last time, else the suggestion. Whether it is null never depends on the hand.
 */
export function prefillFor({ key, suggested, rival }: Question, answers: PlanAnswers, influence: number) {
  if (answers[key]) return answers[key];
  // With one card left, passing an assassination is leaving the game: nobody should accept that unread.
  const isFatal = key === 'assassinate' && influence === 1;
  return rival !== null || isFatal || (key !== 'turn' && answers[key] === null) ? null : suggested;
}
