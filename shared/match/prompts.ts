import type { Match } from './state.ts';

/** Made of public numbers only, so that private commits leave no trace in it. */
export function promptIdOf(gameId: string, openedSeq: number, seat: number): string {
  return `${gameId}-${openedSeq}-${seat}`;
}

export function openPromptId(match: Match, seat: number): string | null {
  const timer = match.seats[seat]?.timer;
  return timer ? promptIdOf(match.id, timer.openedSeq, seat) : null;
}

/** The `seq` that opened a prompt, or null when the id cannot be one of this seat's in this match. */
export function openedSeqOf(match: Match, seat: number, promptId: string): number | null {
  const seq = Number(promptId.split('-').at(-2));
  const isPast = Number.isInteger(seq) && seq > 0 && seq <= match.seq;
  return isPast && promptId === promptIdOf(match.id, seq, seat) ? seq : null;
}
