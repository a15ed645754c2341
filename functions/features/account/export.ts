import { toTimestamp } from '../../../shared/base/time.ts';
import { type Match, seatOfPlayer } from '../../../shared/match/index.ts';
import type { AccountExport, ChatMessage } from '../../../shared/protocol/index.ts';
import { ratingOf } from '../../../shared/records/standing.ts';
import { readGames } from '../../games/change-game.ts';
import { viewOf } from '../../games/visit.ts';
import { profileOf, requirePlayer } from '../../identity/players.ts';
import { type Caller, listGrants, tokenInfoOf } from '../../identity/tokens.ts';
import type { Services } from '../../platform/services.ts';
import type { Store } from '../../platform/store/store.ts';
import { readChat } from '../chat/messages.ts';
import { listMyGames } from '../lists/my-games.ts';
import type { PageRequest } from '../lists/paging.ts';
import { channelView, readChannels } from '../notify/channels.ts';
import { readStanding } from '../records/standings.ts';

async function ownMessages(store: Store, gameId: string, playerId: string): Promise<ChatMessage[]> {
  const own: ChatMessage[] = [];
  for (let after: number | null = 0; after !== null; ) {
    const page = await readChat(store, gameId, { after, limit: 1000 });
    own.push(...page.messages.filter((message) => message.playerId === playerId));
    after = page.next;
  }
  return own;
}

async function gameEntry(services: Services, caller: Caller, match: Match): Promise<AccountExport['games'][number]> {
  const held = match.seats[seatOfPlayer(match, caller.playerId) ?? -1]?.orders;
  return {
    game: viewOf({ services, caller }, match),
    orders: held ? { orders: held.orders, until: held.until } : null,
    chat: await ownMessages(services.store, match.id, caller.playerId),
  };
}

/** All that is kept about a player, with one page of their games. `next` is a position in their list of games. */
export async function exportAccount(services: Services, caller: Caller, request: PageRequest): Promise<AccountExport> {
  const { store } = services;
  const { playerId } = caller;
  const page = await listMyGames(store, playerId, request);
  const matches = await readGames(services, page.gameIds);
  const { record, skill } = await readStanding(store, playerId);
  return {
    exportedAt: toTimestamp(services.now()),
    profile: profileOf(await requirePlayer(store, playerId)),
    tokens: (await listGrants(store, playerId)).map((grant) => tokenInfoOf(grant, caller)),
    channels: (await readChannels(store, playerId)).map((channel) => channelView(services, playerId, channel)),
    record,
    rating: skill.games > 0 ? ratingOf(skill) : null,
    games: await Promise.all(matches.map((match) => gameEntry(services, caller, match))),
    next: page.next,
  };
}
