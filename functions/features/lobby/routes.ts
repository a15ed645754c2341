import { HOUR } from '../../../shared/base/time.ts';
import {
  addBot,
  join,
  leave,
  refuse,
  removePlayer,
  replaceInviteCode,
  resolveSettings,
  start,
} from '../../../shared/match/index.ts';
import type { Game } from '../../../shared/protocol/index.ts';
import { BotRequest, JoinRequest, NewGameRequest } from '../../../shared/protocol/requests/games.ts';
import { requireAllowance } from '../../games/allowance.ts';
import type { Changed, GameCommand } from '../../games/change-game.ts';
import { claimInviteCode } from '../../games/invites.ts';
import { missingFrom, notePresence } from '../../games/presence.ts';
import { problemFor } from '../../games/refusals.ts';
import {
  actInGame,
  actInSeat,
  callerSeat,
  orThrow,
  tryInGame,
  type Visit,
  viewOf,
  visitGame,
  visitSeat,
} from '../../games/visit.ts';
import { callerAsEntrant, visitOf } from '../../http/game-request.ts';
import { guessInvite } from '../../http/guesses.ts';
import { route } from '../../http/route.ts';
import { ProblemError } from '../../platform/problem.ts';
import { rateLimit } from '../../platform/rate-limits.ts';
import type { FeatureApi } from '../feature.ts';
import { projectEarly } from '../lists/project.ts';
import { createGame, requireRoomForGame } from './create.ts';
import { rematch } from './rematch.ts';

async function lobbyAfter(visit: Visit, { match, commit }: Changed): Promise<Game> {
  await Promise.all([
    projectEarly(visit.services, commit),
    notePresence(visit.services, match, callerSeat(match, visit)),
  ]);
  return viewOf(visit, match);
}

const changeLobby = async (visit: Visit, command: GameCommand) => lobbyAfter(visit, await actInGame(visit, command));

const CODE_REPLACEMENTS = rateLimit('inviteCodes', {
  max: 30,
  window: HOUR,
  per: 'player',
  shared: true,
  what: 'replaced invite codes',
});

/** Short clocks would run out on someone who is asleep, before they knew that the game had begun. */
async function requirePresence(visit: Visit): Promise<void> {
  const match = await visitGame(visit);
  const missing = match.host === visit.caller?.playerId ? await missingFrom(visit.services, match) : [];
  if (missing.length === 0) return;
  const detail = `A live game starts only with people who are there. Wait for, or remove: ${missing.map(({ name }) => name).join(', ')}.`;
  throw new ProblemError('players_not_present', detail, { playerIds: missing.map(({ playerId }) => playerId) });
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
      await requireAllowance(input.services, input.caller.playerId);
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
      extra: true,
      body: JoinRequest,
      returns: 'Game',
      problems: ['game_not_found', 'game_full', 'game_started', 'game_over', 'removed_by_host', 'limit_reached'],
    },
    async (input) => {
      const entrant = await callerAsEntrant(input);
      await requireRoomForGame(input.services, entrant.playerId, input.params.id);
      const visit = { ...visitOf(input), inviteCode: input.body.inviteCode };
      const changed = await tryInGame(visit, (change) => join(change, entrant));
      if (changed.refusal?.code === 'barred') throw problemFor(refuse('removed'));
      return lobbyAfter(visit, orThrow(changed));
    },
  ),
  route(
    {
      operationId: 'addBot',
      method: 'POST',
      path: '/v1/games/{id}/bots',
      summary: 'Add a bot',
      access: 'play',
      extra: true,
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
      description:
        'Or withdraw an invitation. They can neither join nor watch a private game again; to keep out a new account of theirs, replace the invite code.',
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
      description:
        'Seats are drawn and cards dealt. Starting twice is starting once. With a clock under an hour, everyone must have looked at the lobby, or at their list of games, in the last minutes.',
      access: 'play',
      returns: 'Game',
      problems: ['game_not_found', 'not_host', 'not_enough_players', 'players_not_present', 'game_over'],
    },
    async (input) => {
      await requirePresence(visitOf(input));
      return changeLobby(visitOf(input), (change) => start(change, input.caller.playerId));
    },
  ),
  route(
    {
      operationId: 'replaceInviteCode',
      method: 'POST',
      path: '/v1/games/{id}/invite-code',
      summary: 'Replace the invite code',
      description:
        'The old code no longer lets anyone join, watch, read the chat or sign up. Those who are seated stay.',
      access: 'play',
      extra: true,
      returns: 'Game',
      limits: [CODE_REPLACEMENTS],
      problems: ['game_not_found', 'not_seated', 'not_host'],
    },
    async (input) => {
      const { match: before } = await visitSeat(visitOf(input));
      const code = await claimInviteCode(input.services, before.id);
      return viewOf(
        input,
        (await actInSeat(visitOf(input), (change, seat) => replaceInviteCode(change, seat, code))).match,
      );
    },
  ),
  route(
    {
      operationId: 'rematch',
      method: 'POST',
      path: '/v1/games/{id}/rematch',
      summary: 'Ask for a rematch',
      description:
        'Answers with the ended game, whose `rematchId` names the new lobby. You are seated there and the others are invited. If that lobby has closed unplayed, a new one opens.',
      access: 'play',
      extra: true,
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
