// Games far longer than people play, made without HTTP.
import { changeGame } from '../../functions/games/change-game.ts';
import type { Services } from '../../functions/platform/services.ts';
import { waitingSeats } from '../../shared/engine/index.ts';
import { answer, gameOf, openPrompt } from '../../shared/match/index.ts';

/** Plays on until a turn begins, a commit to a move: seats steal from each other and pass, which never ends. */
export async function stealUntilTurn(
  services: Services,
  gameId: string,
  turnNumber: number,
  afterMove = async () => {},
) {
  for (let reached = false; !reached; await afterMove()) {
    const { match } = await changeGame(services, gameId, (change) => {
      const [seat = 0] = waitingSeats(gameOf(change.match));
      const steal = { type: 'steal', target: (seat + 1) % change.match.seats.length } as const;
      const isTurn = openPrompt(change.match, seat)?.kind === 'turn';
      if (!answer(change, seat, isTurn ? steal : { type: 'pass' }, 'player')) throw new Error('The stealing has ended');
    });
    reached = gameOf(match).turnNumber >= turnNumber;
  }
}
