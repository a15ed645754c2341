import { addBot, join, leave, removePlayer, resolveSettings, start } from '../../../shared/match/index.ts';
import type { Game } from '../../../shared/protocol/index.ts';
import { BotRequest, JoinRequest, NewGameRequest } from '../../../shared/protocol/requests/games.ts';
import type { GameCommand } from '../../games/change-game.ts';
import { actInGame, type Visit, viewOf } from '../../games/visit.ts';
import { callerAsEntrant, visitOf } from '../../http/game-request.ts';
import { guessInvite } from '../../http/guesses.ts';
import { route } from '../../http/route.ts';
import { ProblemError } from '../../platform/problem.ts';
import type { FeatureApi } from '../feature.ts';
import { projectEarly } from '../lists/project.ts';
import { createGame, rematch, requireRoomForGame } from './create.ts';

async function changeLobby(visit: Visit, command: GameCommand): Promise<Game> {
  const { match, commit } = await actInGame(visit, command);
  await projectEarly(visit.services, commit);
  return viewOf(visit, match);
}

const routes = [
  route(
    {
      operationId: 'createGame',
      method: 'POST',
      path: '/v1/games',
      summary: 'Create a game',
      description: 'You are seated as its host. A lobby that has not started expires after 14 days.',
      access: 'play',
      body: NewGameRequest,
      returns: 'Game',
      status: 201,
      creates: true,
      problems: ['limit_reached'],
    },
    async (input) => {
      const [{ id }, host] = await Promise.all([input.creation(), callerAsEntrant(input)]);
      await requireRoomForGame(input.services, host.playerId, id);
      return viewOf(input, await createGame(input.services, host, { id, settings: resolveSettings(input.body) }));
    },
  ),
  route(
    {
      operationId: 'getInvite',
      method: 'GET',
      path: '/v1/invites/{code}',
      summary: 'See what an invitation is to',
      description: 'The code may come in any letter case, with spaces or hyphens.',
      access: 'optional',
      returns: 'Invite',
      problems: ['invite_not_found'],
    },
    async (input) => {
      const match = await guessInvite(input, input.params.code);
      if (!match)
        throw new ProblemError('invite_not_found', 'No game has this invite code. Check it with whoever sent it.');
      return {
        gameId: match.id,
        inviteCode: match.inviteCode,
        hostName: match.seats.find(({ playerId }) => playerId === match.host)?.name ?? null,
        joinable: match.status === 'lobby' && match.seats.length < match.settings.maxPlayers,
        game: viewOf(input, match),
      };
    },
  ),
  route(
    {
      operationId: 'joinGame',
      method: 'POST',
      path: '/v1/games/{id}/join',
      summary: 'Take a seat',
      description: 'Joining twice is joining once.',
      access: 'play',
      body: JoinRequest,
      returns: 'Game',
      problems: ['game_not_found', 'game_full', 'game_started', 'game_over', 'removed_by_host', 'limit_reached'],
    },
    async (input) => {
      const entrant = await callerAsEntrant(input);
      await requireRoomForGame(input.services, entrant.playerId, input.params.id);
      return changeLobby({ ...visitOf(input), inviteCode: input.body.inviteCode }, (change) => join(change, entrant));
    },
  ),
  route(
    {
      operationId: 'addBot',
      method: 'POST',
      path: '/v1/games/{id}/bots',
      summary: 'Add a bot',
      access: 'play',
      body: BotRequest,
      returns: 'Game',
      creates: true,
      problems: ['game_not_found', 'not_host', 'game_full', 'game_started', 'game_over', 'removed_by_host'],
    },
    async (input) => {
      const bot = { playerId: `bot_${(await input.creation()).id}`, level: input.body.level };
      return changeLobby(visitOf(input), (change) => addBot(change, input.caller.playerId, bot));
    },
  ),
  route(
    {
      operationId: 'leaveGame',
      method: 'POST',
      path: '/v1/games/{id}/leave',
      summary: 'Leave a lobby, or decline a rematch',
      description: 'If the host leaves, the next player becomes host. A lobby with no person left is abandoned.',
      access: 'play',
      returns: 'Game',
      problems: ['game_not_found', 'game_started', 'game_over'],
    },
    (input) => changeLobby(visitOf(input), (change) => leave(change, input.caller.playerId)),
  ),
  route(
    {
      operationId: 'removePlayer',
      method: 'DELETE',
      path: '/v1/games/{id}/players/{playerId}',
      summary: 'Remove a player or a bot from your lobby',
      description: 'They cannot join it again.',
      access: 'play',
      returns: 'Game',
      problems: ['game_not_found', 'not_host', 'game_started', 'game_over'],
    },
    (input) =>
      changeLobby(visitOf(input), (change) => removePlayer(change, input.caller.playerId, input.params.playerId)),
  ),
  route(
    {
      operationId: 'startGame',
      method: 'POST',
      path: '/v1/games/{id}/start',
      summary: 'Start the game',
      description: 'Seats are drawn and cards dealt. Starting twice is starting once.',
      access: 'play',
      returns: 'Game',
      problems: ['game_not_found', 'not_host', 'not_enough_players', 'game_over'],
    },
    (input) => changeLobby(visitOf(input), (change) => start(change, input.caller.playerId)),
  ),
  route(
    {
      operationId: 'rematch',
      method: 'POST',
      path: '/v1/games/{id}/rematch',
      summary: 'Ask for a rematch',
      description:
        'Answers with the ended game, whose `rematchId` names the new lobby. You are seated there and the others are invited.',
      access: 'play',
      returns: 'Game',
      problems: ['game_not_found', 'not_seated', 'game_not_over', 'limit_reached'],
    },
    async (input) => {
      await requireRoomForGame(input.services, input.caller.playerId, null);
      return viewOf(input, await rematch(visitOf(input), await callerAsEntrant(input)));
    },
  ),
];

export const lobbyApi: FeatureApi = {
  name: 'Lobby',
  description: 'Open a game, fill its seats and start it.',
  routes,
  exports: { nothingBecause: 'A lobby is a game, and is exported as one.' },
};
