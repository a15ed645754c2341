import * as z from 'zod';
import { BOT_LEVELS } from '../../match/settings.ts';
import { END_REASONS } from '../../match/state.ts';
import { SeatNumber } from '../common.ts';
import { Rules } from '../requests/games.ts';
import { arrayOf, Cards, NextSeq } from './common.ts';
import { GameEvent } from './events.ts';

const deck = Cards.describe('The whole deck afterwards, top card first.');
const bluff = z.boolean().describe('Whether the claim was false.');

/** What an export adds to events, besides filling in every field that only some seats could see. */
const REVEALED = {
  cards_dealt: { hands: arrayOf(Cards).describe('By seat.'), deck },
  action_declared: { bluff },
  block_announced: { bluff },
  claim_proven: { deck },
  cards_exchanged: { deck },
  exchange_cancelled: { deck },
  card_replaced: { deck },
};

type Revealed<Event extends GameEvent> = Event extends { type: infer Type extends keyof typeof REVEALED }
  ? Event & z.infer<z.ZodObject<(typeof REVEALED)[Type]>>
  : Event;

export type ExportedEvent = Revealed<GameEvent>;

function revealed(event: z.ZodObject<{ type: z.ZodLiteral<string> }>) {
  const added = (REVEALED as Record<string, z.ZodRawShape>)[event.shape.type.value];
  return added ? event.extend(added).describe(event.description ?? '') : event;
}

export const ExportedEvent = z.discriminatedUnion(
  'type',
  GameEvent.options.map(revealed) as [z.ZodObject],
) as unknown as z.ZodType<ExportedEvent>;

export const GameExport = z.object({
  format: z.literal('coup-game'),
  formatVersion: z.literal(1),
  id: z.string(),
  rules: z.object(Rules.shape),
  seats: arrayOf(
    z.object({ seat: SeatNumber, playerId: z.string(), name: z.string(), botLevel: z.enum(BOT_LEVELS).nullable() }),
  ).describe('As they were at the end.'),
  starter: z.string().nullable().describe('In a rematch, the player who was due to take seat 0.'),
  seedHash: z.string().describe('Published at the start: SHA-256 of the bytes of `seed`.'),
  seed: z.string().describe('In hexadecimal. It fixes the order of seats and every shuffle.'),
  winner: SeatNumber.nullable(),
  endReason: z.enum(END_REASONS),
  checksum: z.string().describe('SHA-256 of everything else, all pages together. It is not a signature.'),
  events: arrayOf(ExportedEvent).describe(
    "The game's events up to its end, under the same `seq`, with nothing hidden.",
  ),
  next: NextSeq.describe('Null, unless the log is over 4 MB. Then send it as `after` for the rest of the events.'),
});
export type GameExport = z.infer<typeof GameExport>;
