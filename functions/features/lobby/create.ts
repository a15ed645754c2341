import { randomBytes } from 'node:crypto';
import {
  type Entrant,
  join,
  type Match,
  type NewMatch,
  offerRematch,
  openLobby,
  seatAt,
} from '../../../shared/match/index.ts';
import { changeGame, readGame, toCommit } from '../../games/change-game.ts';
import { claimInviteCode } from '../../games/invites.ts';
import { appendCommit, readHead } from '../../games/log.ts';
import { actInSeat, type Visit } from '../../games/visit.ts';
import { randomId } from '../../platform/codes.ts';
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
  await projectEarly(services, commit);
  return commit.state;
}

export function openRematch(services: Services, ended: Match, host: Entrant): Promise<Match> {
  if (!ended.rematchId) throw new Error('An offered rematch has no id');
  const winner = ended.end?.winner ?? null;
  return createGame(services, host, {
    id: ended.rematchId,
    settings: ended.settings,
    rematchOf: ended.id,
    starter: winner === null ? null : seatAt(ended, winner).playerId,
    invited: ended.seats.filter(({ bot }) => !bot).map(({ playerId }) => playerId),
    bots: ended.seats.filter(({ bot }) => bot),
  });
}

/** Commits the new id into the ended game, then creates that lobby if it is absent, and seats the caller there. */
export async function rematch(visit: Visit, caller: Entrant): Promise<Match> {
  const { services } = visit;
  const { match } = await actInSeat(visit, (change) => offerRematch(change, caller.playerId, randomId()));
  const lobby = await openRematch(services, match, caller);
  // A lobby that has started or filled up refuses, which leaves the caller with its id all the same.
  const { commit } = await changeGame(services, lobby.id, (change) => join(change, caller));
  await projectEarly(services, commit);
  return match;
}

export const MAX_OPEN_GAMES = 500;

/** Refuses one more game to a player who has too many. A game that is in their list already is not one more. */
export async function requireRoomForGame({ store, settings }: Services, playerId: string, gameId: string | null) {
  if (!settings.rateLimits) return;
  const open = await activeGames(store, playerId);
  if (open.length < MAX_OPEN_GAMES || open.some((game) => game.gameId === gameId)) return;
  throw new ProblemError('limit_reached', `You are in ${MAX_OPEN_GAMES} open games. Leave or finish one first.`);
}
