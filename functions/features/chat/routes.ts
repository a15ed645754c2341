import { DAY, MINUTE } from '../../../shared/base/time.ts';
import { seatAt } from '../../../shared/match/index.ts';
import { ChatRequest, LogQuery } from '../../../shared/protocol/requests/games.ts';
import { visitGame, visitSeat } from '../../games/visit.ts';
import { visitOf } from '../../http/game-request.ts';
import { route } from '../../http/route.ts';
import { rateLimit } from '../../platform/rate-limits.ts';
import type { FeatureApi } from '../feature.ts';
import { ownMessages, postMessage, readChat } from './messages.ts';

const BURSTS = rateLimit('chatBursts', {
  max: 30,
  window: MINUTE,
  per: 'player',
  shared: false,
  what: 'chat messages in a row',
});
const MESSAGES = rateLimit('chat', { max: 1000, window: DAY, per: 'player', shared: true, what: 'chat messages' });

const routes = [
  route(
    {
      operationId: 'sendChat',
      method: 'POST',
      path: '/v1/games/{id}/chat',
      summary: 'Say something at the table',
      description: 'Up to 500 characters of plain text, which everyone who can see the game can read.',
      access: 'play',
      body: ChatRequest,
      returns: 'ChatMessage',
      status: 201,
      creates: true,
      limits: [BURSTS, MESSAGES],
      problems: ['game_not_found', 'not_seated'],
    },
    async (input) => {
      const { match, seat } = await visitSeat(visitOf(input));
      const { playerId, name } = seatAt(match, seat);
      const { id, at } = await input.creation();
      return postMessage(input.services, match.id, { id, playerId, name, text: input.body.text }, at);
    },
  ),
  route(
    {
      operationId: 'listChat',
      method: 'GET',
      path: '/v1/games/{id}/chat',
      summary: 'Read the table talk',
      description: "Messages are numbered apart from events, and do not change the game's `version`.",
      access: 'optional',
      query: LogQuery,
      returns: 'ChatPage',
      problems: ['game_not_found'],
    },
    async (input) => readChat(input.services.store, (await visitGame(visitOf(input))).id, input.query),
  ),
];

export const chatApi: FeatureApi = {
  name: 'Chat',
  description: 'Table talk.',
  routes,
  exports: {
    game: async ({ store }, { playerId }, { id }, window) => ({ chat: await ownMessages(store, id, playerId, window) }),
  },
};
