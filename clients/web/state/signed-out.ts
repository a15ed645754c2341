// What a browser forgets, and what it keeps, when it is no longer signed in.
import { DAY } from '../../../shared/base/time.ts';
import { storedCell } from './cell.ts';
import { gameNotes, prefer, type Session, session, wantedLocale } from './session.ts';
import { forgetWrites } from './writes.ts';

/** A token lasts a year from its last use, which both sides note only roughly. */
const LAPSES_AFTER = 363 * DAY;

/** The account that this browser lost by going unused, while its recovery code was still unsaved. */
export const lapsed = storedCell<Omit<Session, 'token'> | null>('lapsed', null);

export function forgetAccount(): void {
  prefer({ locale: wantedLocale() });
  gameNotes.set({});
  forgetWrites(() => true);
  session.set(null);
}

/** A device that somebody disconnected must not keep the way back in. One that lapsed may hold the only way. */
export function loseAccount({ token: _, ...lost }: Session): void {
  const usedAt = lost.usedAt ?? Date.parse(lost.player.createdAt);
  if (lost.recoveryCode && Date.now() - usedAt > LAPSES_AFTER) lapsed.set(lost);
  forgetAccount();
}
