import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../sdk/index.ts';
import { api } from '../state/api.ts';
import type { LiveGame } from '../state/use-game.ts';

const MOVES = ['action_declared', 'passed', 'challenged', 'block_announced', 'influence_lost', 'cards_exchanged'];

/** `since` is the `seq` of the player's last move in person, on this device or another. */
export function useLastMove({ game, events, lastMove }: LiveGame) {
  const [since, setSince] = useState(lastMove);
  const accountedFor = useRef(game.version);
  const latest = events.findLast(
    (event) => MOVES.includes(event.type) && 'seat' in event && event.seat === game.you?.seat,
  );
  useEffect(() => {
    if (!latest || latest.seq <= accountedFor.current) return;
    // Only the server knows whether that was the player, an order or the clock. Without an answer, more is told.
    api.catchUp(game.id).then(
      ({ after }) => setSince((known) => Math.max(known, after)),
      () => {},
    );
  }, [latest?.seq]);

  function notePlayed(after: Game) {
    accountedFor.current = after.version;
    setSince(game.version);
  }
  return { since, notePlayed };
}
