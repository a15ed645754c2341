// Which lines of a long absence a short summary tells.
import type { GameEvent } from '../protocol/index.ts';

export interface Headline {
  /** The latest of its kind. */
  readonly event: GameEvent;
  readonly times: number;
}

export interface Digest {
  /** What befell the reader, the gravest first. Empty when the whole story fits. */
  readonly mine: readonly Headline[];
  /** The rest that is told, in order. */
  readonly others: readonly GameEvent[];
  readonly omitted: number;
}

type Types = readonly GameEvent['type'][];

/** What may befall a seat, the gravest first. */
const BLOWS: Types = [
  'seat_exiled',
  'seat_resigned',
  'influence_lost',
  'timed_out',
  'handover_offered',
  'coins_stolen',
  'card_replaced',
  'card_shown',
  'claim_proven',
  'faction_changed',
  'action_blocked',
  'time_given',
];

/** What changes who can still win. */
export const TURNING_POINTS: Types = ['influence_lost', 'seat_exiled', 'seat_resigned', 'game_ended'];

function befell(event: GameEvent, seat: number | null): boolean {
  if (event.type === 'coins_stolen') return event.target === seat && event.amount > 0;
  return BLOWS.includes(event.type) && 'seat' in event && event.seat === seat;
}

function headlinesOf(story: readonly GameEvent[], seat: number | null): Headline[] {
  return BLOWS.flatMap((type) => {
    const events = story.filter((event) => event.type === type && befell(event, seat));
    if (type !== 'timed_out') return events.map((event) => ({ event, times: 1 }));
    // These all read the same, so one line with a count tells them.
    return events.slice(-1).map((event) => ({ event, times: events.length }));
  });
}

/** A story in about `room` lines: what befell `seat`, then the cards that others lost, then the latest. */
export function digestOf(story: readonly GameEvent[], seat: number | null, room: number): Digest {
  if (story.length <= room) return { mine: [], others: story, omitted: 0 };
  const mine = headlinesOf(story, seat).slice(0, room);
  const rest = story.filter((event) => !befell(event, seat));
  const weight = ({ type }: GameEvent) => Number(TURNING_POINTS.includes(type));
  const chosen = [...rest].sort((a, b) => weight(a) - weight(b)).slice(-Math.max(2, room - mine.length));
  const others = rest.filter((event) => chosen.includes(event));
  return { mine, others, omitted: mine.reduce((left, { times }) => left - times, story.length - others.length) };
}
