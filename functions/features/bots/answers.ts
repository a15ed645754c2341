import { createHmac } from 'node:crypto';
import type { chooseMove } from '../../../shared/bots/index.ts';
import { type Move, shuffleWith, viewFor } from '../../../shared/engine/index.ts';
import {
  awaitedBots,
  type BotLevel,
  botPlaying,
  gameOf,
  isInPlay,
  type Match,
  openPromptId,
  type PublicEvent,
  type Submission,
} from '../../../shared/match/index.ts';
import { matchEventFor } from '../../../shared/protocol/views/events.ts';
import { errorFields } from '../../platform/logger.ts';
import type { Services } from '../../platform/services.ts';

export type Question = Parameters<typeof chooseMove>[0];
/** `chooseMove`, wherever it runs. Where questions queue up, their `owner`s take turns. */
export type Think = (question: Question, owner: string) => Move | Promise<Move>;

export function isPersonInPlay(match: Match): boolean {
  return match.seats.some(({ bot }, seat) => !bot && isInPlay(match, seat));
}

/** With nobody there to impress, a search would only keep other people's bots waiting. */
function levelAt(match: Match, seat: number): BotLevel {
  const level = botPlaying(match, seat) as BotLevel;
  if (!isPersonInPlay(match)) return 'normal';
  const isWatched = match.seats.some(({ bot, absent }, other) => !bot && !absent && isInPlay(match, other));
  return level === 'hard' && !isWatched ? 'normal' : level;
}

export const needsSearch = (match: Match) => awaitedBots(match).some((seat) => levelAt(match, seat) === 'hard');

/** The answers of every bot that is asked, in random order: the first challenge closes a window. */
export async function botAnswers(
  services: Services,
  think: Think,
  match: Match,
  history: readonly PublicEvent[],
): Promise<Submission[]> {
  const seats = shuffleWith(awaitedBots(match), (bound) => Math.floor(services.random() * bound));
  return Promise.all(
    seats.map(async (seat): Promise<Submission> => {
      const promptId = openPromptId(match, seat) as string;
      const view = viewFor(gameOf(match), seat);
      const events = history.map((event) => matchEventFor(event, seat));
      // Secret, so that nobody can rerun the bot on each possible hand; and nothing to do with the deck's seed.
      const seed = createHmac('sha256', services.keys('bots')).update(promptId).digest('hex');
      try {
        return {
          seat,
          promptId,
          by: 'bot',
          move: await think({ level: levelAt(match, seat), view, events, seed }, match.host),
        };
      } catch (error) {
        // A bot has no deadline, so one that fails must still answer.
        services.log.error('bot failed', { gameId: match.id, ...errorFields(error) });
        return { seat, promptId, by: 'bot', move: view.you?.prompt?.options[0] as Move };
      }
    }),
  );
}
