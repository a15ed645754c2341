import type { Game } from '../../clients/sdk/index.ts';
import type { Locale } from '../../shared/base/locale.ts';
import { forTerminal } from '../../shared/text/index.ts';
import { standing } from './board.ts';

/** A game in one line with no colour: its id, where it stands, and the other players. */
export function gameLine(game: Game, locale: Locale): string {
  const others = game.seats.filter(({ seat }) => seat !== game.you?.seat).map(({ name }) => name);
  return forTerminal(`${game.id}  ${standing(game, locale)}${others.length > 0 ? `  (${others.join(', ')})` : ''}`);
}
