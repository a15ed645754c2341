import type { Context } from 'hono';
import { SECOND } from '../../../shared/base/time.ts';
import type { Game } from '../../../shared/protocol/index.ts';
import { type Visit, viewOf, visitGame } from '../../games/visit.ts';
import { etagOf, matchesEtag, waitAllowed } from '../../http/respond.ts';

/** Commits by other processes send no signal, so a waiting request also looks this often. */
const LOOK_EVERY = 2 * SECOND;

/** The caller's view, once it differs from the one they have or their wait is over. Private commits never end a wait. */
export async function viewWhenChanged(visit: Visit, http: Context): Promise<Game> {
  const { signals } = visit.services;
  const end = performance.now() + waitAllowed(visit.services, http) * SECOND;
  const known = http.req.header('if-none-match');
  for (;;) {
    const left = end - performance.now();
    if (left <= 0 || !known || signals.closed || http.req.raw.signal.aborted)
      return viewOf(visit, await visitGame(visit));
    // Listen before reading, or a commit between the two would be missed.
    const committed = signals.nextCommit(visit.gameId, Math.min(left, LOOK_EVERY));
    const view = viewOf(visit, await visitGame(visit));
    if (!matchesEtag(known, etagOf(JSON.stringify(view)))) return view;
    await committed;
  }
}
