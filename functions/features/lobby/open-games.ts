import { MAX_OPEN_GAMES } from '../../http/limits.ts';
import { ProblemError } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { activeGames } from '../lists/my-games.ts';

/** Refuses one more game to a player who has too many. A game that is in their list already is not one more. */
export async function requireRoomForGame({ store, settings }: Services, playerId: string, gameId: string | null) {
  if (!settings.rateLimits) return;
  const open = await activeGames(store, playerId);
  if (open.length < MAX_OPEN_GAMES || open.some((game) => game.gameId === gameId)) return;
  throw new ProblemError('limit_reached', `You are in ${MAX_OPEN_GAMES} open games. Leave or finish one first.`);
}
