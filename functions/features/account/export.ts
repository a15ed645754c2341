// A player's export of their data: each feature gives its own part.

import { toTimestamp } from '../../../shared/base/time.ts';
import type { Match } from '../../../shared/match/index.ts';
import type { AccountExport } from '../../../shared/protocol/index.ts';
import { readGames } from '../../games/change-game.ts';
import { viewOf } from '../../games/visit.ts';
import type { PageRequest } from '../../http/cursor.ts';
import type { Caller } from '../../identity/tokens.ts';
import type { Services } from '../../platform/services.ts';
import { declared, type FeatureApi } from '../feature.ts';
import { listMyGames } from '../lists/my-games.ts';

const merged = async (parts: readonly (Promise<object> | undefined)[]) =>
  Object.assign({}, ...(await Promise.all(parts)));

/** All that is kept about a player, with one page of their games. `next` is a position in their list of games. */
export async function exportAccount(
  services: Services,
  caller: Caller,
  features: readonly FeatureApi[],
  request: PageRequest,
): Promise<AccountExport> {
  const parts = declared(features.map(({ exports }) => exports));
  const page = await listMyGames(services.store, caller.playerId, request);
  const entryFor = async (match: Match) => ({
    game: viewOf({ services, caller }, match),
    ...(await merged(parts.map(({ game }) => game?.(services, caller, match)))),
  });
  return {
    exportedAt: toTimestamp(services.now()),
    ...(await merged(parts.map(({ account }) => account?.(services, caller)))),
    games: await Promise.all((await readGames(services, page.gameIds)).map(entryFor)),
    next: page.next,
  };
}
