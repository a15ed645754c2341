import { useEffect } from 'preact/hooks';
import type { Game, GamePage } from '../../sdk/index.ts';
import { apiOnce } from './api.ts';
import { cell } from './cell.ts';
import { poll } from './poll.ts';

/** The first page of the player's open games, most urgent first; null until it has loaded. */
export const myGameList = cell<GamePage | null>(null);

export { awaitsMe } from '../../../shared/protocol/awaiting.ts';

/** A hidden tab looks only this often, to keep the count in its title. */
const HIDDEN_INTERVAL = 5 * 60_000;

/** A game's own view is newer than the list's. */
export function noteGame(game: Game): void {
  const page = myGameList.value;
  if (!page || !game.you) return;
  const others = page.games.filter(({ id }) => id !== game.id);
  myGameList.set({ ...page, games: game.endedAt ? others : [...others, game] });
}

const changes = cell(0);

/** For a change that reaches every game, such as a holiday, whose deadlines would else stay until the next look. */
export const rereadMyGames = () => changes.set(changes.value + 1);

export function useMyGamesPolling(playerId: string | undefined, onHome: boolean): void {
  useEffect(() => () => myGameList.set(null), [playerId]);
  useEffect(() => {
    if (!playerId) return;
    let etag: string | null = null;
    const request = { method: 'GET', path: '/v1/me/games', query: { status: 'active', limit: 50 } } as const;
    const poller = poll(
      async (signal) => {
        const { data, headers } = await apiOnce.send<GamePage | undefined>({ ...request, etag, signal });
        if (!data) return 'same';
        etag = headers.get('etag');
        myGameList.set(data);
        return 'changed';
      },
      onHome ? { fastest: 3000, slowest: 30_000 } : { fastest: 30_000, slowest: 120_000 },
    );
    const timer = setInterval(() => document.hidden && poller.nudge(), HIDDEN_INTERVAL);
    navigator.serviceWorker?.addEventListener('message', poller.nudge);
    const unwatch = changes.watch(poller.nudge);
    return () => {
      unwatch();
      poller.stop();
      clearInterval(timer);
      navigator.serviceWorker?.removeEventListener('message', poller.nudge);
    };
  }, [playerId, onHome]);
}
