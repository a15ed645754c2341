import { Change, copyProfile } from '../../../shared/match/index.ts';
import { changeGame } from '../../games/change-game.ts';
import type { Reaction } from '../../games/reactions.ts';
import { entrantOf, findPlayer } from '../../identity/players.ts';
import type { Services } from '../../platform/services.ts';
import { activeGames } from '../lists/my-games.ts';

/** Copies a player's name and sleep hours into the games that they are in. */
export async function spreadProfile(services: Services, playerId: string, maxGames = Infinity): Promise<void> {
  for (const { gameId } of (await activeGames(services.store, playerId)).slice(0, maxGames)) {
    // Read afresh for each game, so that a slow run cannot undo a later edit.
    const player = await findPlayer(services.store, playerId);
    if (!player) return;
    await changeGame(services, gameId, (change) => void copyProfile(change, entrantOf(player)));
  }
}

/**
 * A join or an edit can copy a profile that has just been changed, so each copy is checked once it is committed.
 * This must follow the projection of the lists: from then on, an edit finds the game by itself.
 */
export const recheckProfiles: Reaction = async (services, { state, events, at }) => {
  const copied = events.flatMap((event) => {
    if (event.type === 'player_joined') return event.bot ? [] : [event.playerId];
    const copies = event.type === 'player_renamed' || event.type === 'sleep_set' || event.type === 'seat_handed_over';
    return copies ? [event.playerId] : [];
  });
  for (const playerId of new Set(copied)) {
    const player = await findPlayer(services.store, playerId);
    if (!player) continue;
    const trial = new Change(state, at, services.random);
    copyProfile(trial, entrantOf(player));
    if (trial.events.length > 0)
      await changeGame(services, state.id, (change) => void copyProfile(change, entrantOf(player)));
  }
};
