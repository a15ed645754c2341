// Signing up where that is by invitation: a code admits newcomers only while its game has a use for them.
import type { Match } from '../../../shared/match/index.ts';
import { type Guesser, guessInvite } from '../../http/guesses.ts';
import { ProblemError } from '../../platform/problem.ts';
import { keyInGame } from '../../platform/store/layout.ts';

/** Twice, for those who sign up again after a lost answer, or never take their seat. */
const ACCOUNTS_PER_SEAT = 2;

function hasUseForNewcomer({ status, seats, settings }: Match): boolean {
  return status === 'lobby'
    ? seats.length < settings.maxPlayers
    : status === 'playing' && seats.some(({ handover }) => handover);
}

export async function requireInvitation(guesser: Guesser, inviteCode: string | undefined): Promise<void> {
  const match = inviteCode === undefined ? null : await guessInvite(guesser, inviteCode);
  if (!match || !hasUseForNewcomer(match)) {
    const detail =
      'Sign-up here is by invitation: send the `inviteCode` of a game with a free seat, or one that is being handed over.';
    throw new ProblemError('signup_closed', detail);
  }
  const admitted = await guesser.services.store.increment(keyInGame(match.id, `admitted#${match.inviteCode}`), 1);
  if (admitted <= ACCOUNTS_PER_SEAT * match.settings.maxPlayers) return;
  throw new ProblemError(
    'signup_closed',
    "This code has admitted as many people as it may. Ask the game's host for a new one.",
  );
}
