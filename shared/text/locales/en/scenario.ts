// What the story of a scenario says around the narration.
import type { Refused } from '../../../engine/decide.ts';

export const scenario = {
  start: 'At the start:',
  end: 'At the end:',
  coins: 'coins',
  hand: 'hand',
  lost: 'lost',
  deck: 'Deck, top first',
  reserve: 'Reserve',
  waiting: 'Waiting for',
  resign: 'Resign',
  timeout: 'Time-out',
  refused: (index: number) => `Move ${index} is refused`,
  reasons: {
    game_over: 'the game is over',
    not_in_play: 'that seat is not in play',
    not_asked: 'nothing is being asked of that seat',
    illegal_move: 'the options are',
  } satisfies Record<Refused['reason'], string>,
};
