// What one seat knows when it is asked something: at a real prompt, or at one that is only imagined.
import { ACTIONS, type ActionType, claimOf } from '../engine/actions.ts';
import type { Move, PromptKind, TurnMove } from '../engine/moves.ts';
import type { Claim, Role } from '../engine/roles.ts';
import type { Rules } from '../engine/rules.ts';
import type { Challenge } from '../engine/state.ts';
import type { ActionView, SeatView } from '../engine/view.ts';

type NamedSeat = Pick<SeatView, 'coins' | 'influence' | 'faction'> & { readonly name: string };

/** A null seat or role is one that is not known yet, and is told as "someone". */
export interface Situation {
  readonly kind: PromptKind;
  readonly rules: Rules;
  readonly seats: readonly NamedSeat[];
  readonly reserve: number;
  /** The seat that is asked. */
  readonly seat: number;
  /** Null where it must not show: then nothing is marked as a bluff. */
  readonly hand: readonly Role[] | null;
  readonly action?: { readonly type: ActionType; readonly actor: number | null; readonly target: number | null } | null;
  readonly block?: { readonly seat: number | null; readonly role: Role | null } | null;
  readonly challenge?: Challenge | null;
}

/** The API's game fits, and so does the engine's view once its seats have names. */
export interface PromptedGame extends Pick<Situation, 'rules' | 'seats' | 'reserve'> {
  readonly action: ActionView | null;
  readonly challenge: Challenge | null;
  readonly you: {
    readonly seat: number;
    readonly hand: readonly Role[];
    readonly prompt: { readonly kind: PromptKind; readonly options: readonly Move[] } | null;
  } | null;
}

/** Null when nothing is asked of the viewer. */
export function situationOf({ rules, seats, reserve, action, challenge, you }: PromptedGame): Situation | null {
  if (!you?.prompt) return null;
  const { seat, hand, prompt } = you;
  return { kind: prompt.kind, rules, seats, reserve, seat, hand, action, block: action?.block, challenge };
}

export const isTurnMove = (move: Move): move is TurnMove => Object.hasOwn(ACTIONS, move.type);

export function claimMadeBy(move: Move, rules: Rules): Claim | null {
  if (move.type === 'block') return move.role;
  return isTurnMove(move) ? claimOf(rules, move.type) : null;
}

/** The action under way, if the seat that is asked is its target. */
export const threatIn = ({ action, seat }: Situation) => (action?.target === seat ? action.type : null);

export const isOnLastCard = ({ seats, seat }: Situation) => seats[seat]?.influence === 1;

/** From the rules and the head count alone, since whether somebody holds a block is a secret. */
export function bystanderMayBlock({ rules, seats }: Situation): boolean {
  return rules.anyoneBlocks && seats.filter(({ influence }) => influence > 0).length > 2;
}
