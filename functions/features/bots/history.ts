import { isPublic, type Match, type PublicEvent } from '../../../shared/match/index.ts';
import { readCommits } from '../../games/log.ts';
import { perServices, type Services } from '../../platform/services.ts';

const REMEMBERED_GAMES = 200;

/** A log only grows, so what was read for one move need not be read again for the next. */
const remembered = perServices(() => new Map<string, readonly PublicEvent[]>());

/** A match's numbered events so far, secrets included. */
export async function readHistory(services: Services, match: Match): Promise<PublicEvent[]> {
  const games = remembered(services);
  const events = [...(games.get(match.id) ?? [])];
  if (events.length < match.seq) {
    for await (const commit of readCommits(services.store, match.id, events.length)) {
      if (commit.afterSeq === events.length) events.push(...commit.events.filter(isPublic));
    }
  }
  games.delete(match.id);
  games.set(match.id, events);
  if (games.size > REMEMBERED_GAMES) games.delete(games.keys().next().value as string);
  return events.slice(0, match.seq);
}
