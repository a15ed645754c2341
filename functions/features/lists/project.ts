import type { Commit } from '../../games/commit.ts';
import type { Services } from '../../platform/services.ts';
import { StoreUnavailable } from '../../platform/store/store.ts';
import { projectMyGames } from './my-games.ts';
import { projectPublicLobby } from './public-lobby.ts';

export async function projectLists(services: Services, commit: Commit): Promise<void> {
  await Promise.all([projectMyGames(services, commit), projectPublicLobby(services, commit)]);
}

/** Lets a player find a game in their list right after joining it. The worker does the same, so a failure is harmless. */
export async function projectEarly(services: Services, commit: Commit | null): Promise<void> {
  try {
    if (commit) await projectLists(services, commit);
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
  }
}
