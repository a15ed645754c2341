import { isPublic, type Match, type PublicEvent } from '../../../shared/match/index.ts';
import { readBatchesAfter } from '../../games/history.ts';
import { instanceCache, type Services } from '../../platform/services.ts';

/** A log only grows, so what was read for one move need not be read again for the next. */
const remembered = instanceCache<readonly PublicEvent[]>(400);

/** A match's numbered events so far, secrets included. */
export async function readHistory(services: Services, match: Match): Promise<PublicEvent[]> {
  const games = remembered(services);
  const events = [...(games.get(match.id) ?? [])];
  for await (const batch of readBatchesAfter(services.store, match, events.length)) {
    if (batch.afterSeq === events.length) events.push(...batch.events.filter(isPublic));
  }
  games.set(match.id, events);
  return events.slice(0, match.seq);
}
