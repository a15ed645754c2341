// What a reader who starts in the middle of a log needs to know of all that came before.
import { type Batch, isPublic, type Match, type MatchEvent } from '../../shared/match/index.ts';
import { matchEventFor } from '../../shared/protocol/views/events.ts';
import { type SeatRecord, seatRecords } from '../../shared/records/seat-records.ts';
import { isRoutine } from '../../shared/text/narrate.ts';

type BySeat = Readonly<Record<number, number>>;

export interface Recap {
  /** Without anybody's orders or plan. Null at the start of a log. */
  readonly match: Match | null;
  readonly records: readonly SeatRecord[];
  /** How many lines a spectator's catch-up would have, and how many more each seat's. */
  readonly lines: number;
  readonly ownLines: BySeat;
  /** A `seq` by which each seat's standing orders had given their latest answer. */
  readonly answeredByOrder: BySeat;
}

export const NOTHING_YET: Recap = { match: null, records: [], lines: 0, ownLines: {}, answeredByOrder: {} };

export const seqOf = ({ match }: Recap) => match?.seq ?? 0;

export const linesFor = ({ lines, ownLines }: Recap, seat: number | null) => lines + (ownLines[seat ?? -1] ?? 0);

export const isAnswerByOrder = (event: MatchEvent): event is MatchEvent & { type: 'answered' } =>
  event.type === 'answered' && event.by === 'order';

/** The recap once these batches, which lead to `match`, are past too. */
export function recapAfter(recap: Recap, batches: readonly Batch[], match: Match): Recap {
  const events = batches.flatMap((batch) => batch.events);
  const [ownLines, answeredByOrder] = [{ ...recap.ownLines }, { ...recap.answeredByOrder }];
  for (const { seat } of events.filter(isAnswerByOrder)) answeredByOrder[seat] = match.seq;

  let { lines } = recap;
  const seen = events.filter(isPublic).map((event) => {
    const body = matchEventFor(event, null);
    if (!isRoutine(body)) lines++;
    else if ('seat' in event && !isRoutine(matchEventFor(event, event.seat)))
      ownLines[event.seat] = (ownLines[event.seat] ?? 0) + 1;
    return body;
  });
  return {
    match: { ...match, seats: match.seats.map((seated) => ({ ...seated, orders: null, plan: null })) },
    records: seatRecords(seen, match.seats.length, recap.records),
    lines,
    ownLines,
    answeredByOrder,
  };
}
