import { type Move, sameMove } from '../../../shared/engine/index.ts';
import type { PlanAnswers } from '../../../shared/match/index.ts';
import {
  isOwnAnswer,
  type Match,
  type OrderList,
  openedSeqOf,
  refuse,
  setOrders,
  submitMove,
  submitMoveWithPlan,
} from '../../../shared/match/index.ts';
import { hasUsedAllowance } from '../../games/allowance.ts';
import { readCommits } from '../../games/log.ts';
import { problemFor } from '../../games/refusals.ts';
import { callerSeat, orThrow, tryInGame, type Visit, viewOf } from '../../games/visit.ts';
import { creditMove } from '../../http/admit.ts';

export interface SentMove {
  readonly promptId: string;
  readonly move: Move;
  /** Standing orders that take effect right after the move; null clears them. */
  readonly orders?: OrderList | null;
  /** A plan that holds from right after the move. */
  readonly plan?: PlanAnswers;
}

/** The move alone. The orders or plan that were to be replaced go all the same, since their owner no longer wants them. */
const withNothingAhead = (sent: SentMove): SentMove => ({
  ...sent,
  orders: sent.orders && null,
  plan: sent.plan && {},
});

/** Plays a move once, however often it is sent and whatever it races with. */
export async function playMove(visit: Visit, sent: SentMove): Promise<Match> {
  const isPastAllowance = visit.caller !== null && hasUsedAllowance(visit.services, visit.caller.playerId);
  const { promptId, move, orders, plan } = isPastAllowance ? withNothingAhead(sent) : sent;
  const changed = await tryInGame(visit, (change) => {
    const seat = callerSeat(change.match, visit);
    if (seat === null) return refuse('watching');
    const submission = { seat, promptId, move, by: 'player' } as const;
    const refusal = plan ? submitMoveWithPlan(change, submission, plan) : submitMove(change, submission);
    if (!refusal && orders !== undefined && !change.match.end) setOrders(change, seat, orders);
    return refusal;
  });

  const { match, refusal } = changed;
  if (!refusal && visit.caller && !isPastAllowance) creditMove(visit.services, visit.caller);
  if (refusal?.code === 'illegal_move') {
    throw problemFor(refusal, { options: viewOf(visit, match).you?.prompt?.options });
  }
  if (refusal?.code !== 'prompt_closed' && refusal?.code !== 'watching') return orThrow(changed).match;

  const earlier = await earlierAnswer(visit, match, promptId);
  if (earlier && sameMove(earlier, move)) return match;
  throw problemFor(refusal, { game: viewOf(visit, match) });
}

/** The caller's own answer to a closed prompt, in person or ahead. It lies in the log just after the prompt opened. */
async function earlierAnswer(visit: Visit, match: Match, promptId: string): Promise<Move | null> {
  const seat = callerSeat(match, visit);
  const openedSeq = seat === null ? null : openedSeqOf(match, seat, promptId);
  if (seat === null || openedSeq === null) return null;

  for await (const { events, state } of readCommits(visit.services.store, match.id, openedSeq - 1)) {
    for (const event of events) {
      if (event.type !== 'answered' || event.seat !== seat || event.openedSeq !== openedSeq) continue;
      return isOwnAnswer(event) ? event.move : null;
    }
    if (state.seats[seat]?.timer?.openedSeq !== openedSeq) return null;
  }
  return null;
}
