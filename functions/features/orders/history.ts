import type { Locale } from '../../../shared/base/locale.ts';
import { toTimestamp } from '../../../shared/base/time.ts';
import { gameOf, type Match, type MatchEvent, promptIdOf, seatAt } from '../../../shared/match/index.ts';
import type { OrderHistory } from '../../../shared/protocol/index.ts';
import { describeAnswer } from '../../../shared/text/plan.ts';
import { storedChapterAt } from '../../games/chapters.ts';
import { type LogRange, readSteps } from '../../games/history.ts';
import { isAnswerByOrder, NOTHING_YET, seqOf } from '../../games/recap.ts';
import type { Store } from '../../platform/store/store.ts';

/** What a seat's standing orders did. For that seat's eyes only. */
export async function readOrderAnswers(
  store: Store,
  match: Match,
  seat: number,
  range: LogRange,
  locale: Locale,
): Promise<OrderHistory> {
  const answers: OrderHistory['answers'][number][] = [];
  const isWanted = (event: MatchEvent) => isAnswerByOrder(event) && event.seat === seat;
  const recap = (await storedChapterAt(store, match.id))?.before ?? NOTHING_YET;
  const isSilentSince = (recap.answeredByOrder[seat] ?? 0) <= range.after;
  const after = isSilentSince ? Math.max(range.after, Math.min(seqOf(recap), match.seq)) : range.after;
  for await (const { event, before, at } of readSteps(store, match, after, isWanted)) {
    if (event.type !== 'answered') continue;
    // A seat that was handed over had another owner's orders.
    if (seatAt(before, seat).playerId !== seatAt(match, seat).playerId) continue;
    if (answers.length === range.limit) return { answers, next: answers.at(-1)?.seq ?? null };
    answers.push({
      seq: before.seq + 1,
      at: toTimestamp(at),
      promptId: promptIdOf(match.id, event.openedSeq, seat),
      kind: event.kind,
      move: event.move,
      turnNumber: gameOf(before).turnNumber,
      ...describeAnswer(before, event, locale),
    });
  }
  return { answers, next: null };
}
