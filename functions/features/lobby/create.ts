import { randomBytes } from 'node:crypto';
import { type Entrant, join, type Match, type NewMatch, openLobby } from '../../../shared/match/index.ts';
import { chargeCommit } from '../../games/allowance.ts';
import { readGame, toCommit } from '../../games/change-game.ts';
import { claimInviteCode } from '../../games/invites.ts';
import { appendCommit, readHead } from '../../games/log.ts';
import { notePresence } from '../../games/presence.ts';
import { ProblemError } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { activeGames } from '../lists/my-games.ts';
import { projectEarly } from '../lists/project.ts';

export type NewGame = Omit<NewMatch, 'inviteCode' | 'seed'> & { readonly bots?: readonly Entrant[] };

/** Opens a lobby, unless a game with that id exists. */
export async function createGame(services: Services, host: Entrant, { bots = [], ...given }: NewGame): Promise<Match> {
  const { store } = services;
  if (await readHead(store, given.id)) return readGame(services, given.id);

  const secrets = { inviteCode: await claimInviteCode(services, given.id), seed: randomBytes(32).toString('hex') };
  const change = openLobby({ ...given, ...secrets }, host, services.now(), services.random);
  for (const bot of bots) join(change, bot);
  const commit = toCommit(null, change);
  if (!(await appendCommit(store, commit))) return readGame(services, given.id);
  await chargeCommit(services, commit);
  await Promise.all([projectEarly(services, commit), notePresence(services, commit.state, 0)]);
  return commit.state;
}

export const MAX_OPEN_GAMES = 500;

/** Refuses one more game to a player who has too many. A game that is in their list already is not one more. */
export async function requireRoomForGame({ store, settings }: Services, playerId: string, gameId: string | null) {
  if (!settings.rateLimits) return;
  const open = await activeGames(store, playerId);
  if (open.length < MAX_OPEN_GAMES || open.some((game) => game.gameId === gameId)) return;
  throw new ProblemError('limit_reached', `You are in ${MAX_OPEN_GAMES} open games. Leave or finish one first.`);
}
