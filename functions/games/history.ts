import { toTimestamp } from '../../shared/base/time.ts';
import { isPublic, type Match, promptIdOf } from '../../shared/match/index.ts';
import type { EventPage, GameEvent, OrderHistory } from '../../shared/protocol/index.ts';
import { batchFor } from '../../shared/protocol/views/events.ts';
import type { Store } from '../platform/store/store.ts';
import { readCommits } from './log.ts';

export interface LogRange {
  /** Exclusive. */
  readonly after: number;
  readonly limit: number;
}

/** A page of a match's public events, up to its `seq`, as one seat sees them; `null` is a spectator. */
export async function readEvents(store: Store, match: Match, seat: number | null, range: LogRange): Promise<EventPage> {
  const last = Math.min(match.seq, range.after + range.limit);
  const events: GameEvent[] = [];
  if (last <= range.after) return { events, next: null };
  for await (const commit of readCommits(store, match.id, range.after)) {
    events.push(...batchFor(commit, seat).filter(({ seq }) => seq > range.after && seq <= last));
    if (commit.state.seq >= last) break;
  }
  return { events, next: last < match.seq ? last : null };
}

/** What a seat's standing orders did. For that seat's eyes only. */
export async function readOrderAnswers(
  store: Store,
  match: Match,
  seat: number,
  range: LogRange,
): Promise<OrderHistory> {
  const answers: OrderHistory['answers'][number][] = [];
  for await (const commit of readCommits(store, match.id, range.after)) {
    let seq = commit.afterSeq + 1;
    for (const event of commit.events) {
      if (isPublic(event)) seq++;
      if (event.type !== 'answered' || event.by !== 'order' || event.seat !== seat || seq <= range.after) continue;
      if (answers.length === range.limit) return { answers, next: answers.at(-1)?.seq ?? null };
      const promptId = promptIdOf(match.id, event.openedSeq, seat);
      answers.push({ seq, at: toTimestamp(commit.at), promptId, kind: event.kind, move: event.move });
    }
  }
  return { answers, next: null };
}
