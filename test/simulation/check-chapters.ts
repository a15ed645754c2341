import { isDeepStrictEqual } from 'node:util';
import { readEvents } from '../../functions/games/history.ts';
import { batchFor } from '../../shared/protocol/views/events.ts';

/** Whatever befell the writers of a game's chapters, a reader gets the events of its log. */
export async function checkChapters({ store, history }, logs) {
  for (const [gameId, commits] of logs) {
    const { state } = commits.at(-1);
    const { events } = await readEvents(store, state, 0, { after: 0, limit: state.seq });
    const logged = commits.flatMap((commit) => batchFor(commit, 0));
    const same = isDeepStrictEqual(events, logged);
    history.expect(same, 'chapters', () => `${gameId} gives ${events.length} events of ${logged.length}, or others`);
  }
}
