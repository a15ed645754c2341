// How a simulated person plans: the `normal` bot's instinct, asked about situations that have not happened yet.
// It gets the seat's own events and its questions, and so knows only what that seat can see when it plans.
import { byInstinct } from '../../shared/bots/instinct.ts';
import type { Memory } from '../../shared/bots/memory.ts';
import type { Random } from '../../shared/bots/random.ts';
import {
  ACTION_TYPES,
  type ActionType,
  blockingRoles,
  claimOf,
  type Move,
  type PromptKind,
  type SeenEvent,
  type TurnMove,
} from '../../shared/engine/index.ts';
import type { PlanAnswers, PlannedMove, Question } from '../../shared/match/index.ts';

const CHALLENGE: Move = { type: 'challenge' };
const PASS: Move = { type: 'pass' };

/** `coins` are those that the seat expects at its next turn. */
export function planByInstinct(
  memory: Memory,
  questions: readonly Question[],
  coins: number,
  random: Random,
): PlanAnswers {
  const { position, me } = memory;
  const { rules } = position;
  const rivals = position.players.filter((player) => player !== me && player.influence > 0);

  function supposing(
    events: readonly SeenEvent[],
    kind: PromptKind,
    options: readonly Move[],
    prepare?: () => void,
  ): Move {
    const saved = [position, ...position.players].map((part) => [part, { ...part }] as const);
    for (const event of events) memory.note(event);
    prepare?.();
    const move = byInstinct(memory, kind, options, random);
    for (const [part, fields] of saved) Object.assign(part, fields);
    return move;
  }

  /** Not by an event of a new turn, which would make the bot forget that it was blocked. */
  function declared(seat: number, action: ActionType, target: number | null): SeenEvent[] {
    position.actor = position.at(seat);
    return [{ type: 'action_declared', seat, action, target, claim: claimOf(rules, action), cost: 0 } as SeenEvent];
  }

  const actor = position.actor;
  const isUnderWay = actor === me && (position.stage === 'claim' || position.stage === 'blocks');
  const pending = { type: ACTION_TYPES[position.action] as ActionType, target: position.target.seat };
  const answers: Record<string, PlannedMove | null> = {};
  for (const { key, options, rival } of questions) {
    const anyone = random.pick(rivals).seat;
    if (key === 'turn') {
      const open = options.filter((move) => !memory.keepsBeingBlocked(move));
      answers[key] = supposing([], 'turn', open, () => {
        position.actor = me;
        me.coins = coins;
      });
    } else if (key === 'steal' || key === 'assassinate' || key === 'examine') {
      answers[key] = supposing(declared(anyone, key, me.seat), 'respond_to_action', options);
    } else if (key === 'foreign_aid') {
      answers[key] = supposing(declared(anyone, key, null), 'block', options);
    } else if (key === 'blocked') {
      // The first action that can be blocked: the one under way, else the one planned.
      const coming = [isUnderWay ? pending : null, answers.turn as TurnMove | null];
      const first = coming.find((move) => move && blockingRoles(rules, move.type).length > 0);
      const action = first?.type ?? 'steal';
      const seat = first && 'target' in first && first.target !== me.seat ? first.target : anyone;
      const block = { type: 'block_announced', seat, role: random.pick(blockingRoles(rules, action)) } as const;
      answers[key] = supposing(
        [...declared(me.seat, action, action === 'foreign_aid' ? null : seat), block],
        'respond_to_block',
        options,
      );
    } else if (rival !== null) {
      // Each claim gets the chance of a challenge that it would get if it were made now.
      const victim = random.pick(
        position.players.filter(({ seat, influence }) => influence > 0 && seat !== rival),
      ).seat;
      const doubted = (['tax', 'steal', 'assassinate', 'exchange'] as const).find((action) => {
        const target = action === 'tax' || action === 'exchange' ? null : victim;
        return (
          target !== me.seat &&
          supposing(declared(rival, action, target), 'respond_to_action', [PASS, CHALLENGE]) === CHALLENGE
        );
      });
      answers[key] =
        options.find((move) => doubted && 'claim' in move && move.claim === claimOf(rules, doubted)) ?? null;
    } else {
      answers[key] = key === 'lose' ? supposing([], 'lose', options) : (options[0] ?? null);
    }
  }
  position.actor = actor;
  return answers;
}
