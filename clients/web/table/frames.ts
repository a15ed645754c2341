import type { GameEvent } from '../../../shared/engine/events.ts';
import { evolve } from '../../../shared/engine/evolve.ts';
import { emptyGame } from '../../../shared/engine/setup.ts';
import type { GameState } from '../../../shared/engine/state.ts';
import { isOfPlay } from '../../../shared/match/play-events.ts';
import { isRoutine, withCauses } from '../../../shared/text/narrate.ts';
import type { ExportedEvent, GameExport } from '../../sdk/index.ts';

export interface Frame {
  readonly event: ExportedEvent;
  /** The table after the event, with every card known. */
  readonly state: GameState;
}

/** An ended game as the steps worth showing. */
export function framesOf({ rules, seats, events }: GameExport): Frame[] {
  let state = emptyGame(rules, seats.length);
  const played = events.slice(events.findIndex(({ type }) => type === 'game_started') + 1);
  return withCauses(played).flatMap((event) => {
    if (isOfPlay(event)) state = evolve(state, event as GameEvent);
    return isRoutine(event) ? [] : [{ event, state }];
  });
}

export const isBluffFrame = ({ event }: Frame) => 'bluff' in event && event.bluff;
