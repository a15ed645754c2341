import { evolveMatch, isPublic, type Match, type MatchEvent } from '../../shared/match/index.ts';
import type { EventPage, GameEvent } from '../../shared/protocol/index.ts';
import { batchFor } from '../../shared/protocol/views/events.ts';
import type { Store } from '../platform/store/store.ts';
import { readCommits, readPrevious } from './log.ts';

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

/** An event as it was logged, secrets included, with the match just before it. */
export interface Step {
  readonly event: MatchEvent;
  readonly before: Match;
  readonly at: number;
}

/** Every step, private ones too, that was taken from `after` on and before the next public event after `match`. */
export async function* readSteps(store: Store, match: Match, after: number): AsyncGenerator<Step> {
  let before: Match | null | undefined;
  for await (const commit of readCommits(store, match.id, Math.max(0, after - 1))) {
    if (before === undefined) before = (await readPrevious(store, commit))?.state ?? null;
    for (const event of commit.events) {
      if (before && before.seq === match.seq && isPublic(event)) return;
      if (before && before.seq >= after) yield { event, before, at: commit.at };
      before = evolveMatch(before, event, commit.at);
    }
  }
}
