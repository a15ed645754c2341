// What keys have in common. Each kind of item has its key beside the code that owns it; all are part of the format.
import type { Key } from './store.ts';

/** Numbers in keys are padded, so that their text sorts as they do. */
export const padded = (number: number, digits = 9) => String(number).padStart(digits, '0');
export const paddedTime = (time: number) => padded(time, 14);

export const gamePartition = (gameId: string) => `game#${gameId}`;
export const keyInGame = (gameId: string, sk: string): Key => ({ pk: gamePartition(gameId), sk });

/** Deleting an account empties this partition, whoever wrote to it. */
export const playerPartition = (playerId: string) => `player#${playerId}`;
export const keyInPlayer = (playerId: string, sk: string): Key => ({ pk: playerPartition(playerId), sk });

/** The id in a partition such as `game#…`. */
export const idIn = (pk: string) => pk.slice(pk.indexOf('#') + 1);

export const gameIdIn = (pk: string) => (pk.startsWith(gamePartition('')) ? idIn(pk) : undefined);

/** A `rev` drawn at random, so that an item which was deleted and written again never passes for its old self. */
export function freshRev(random: () => number): number {
  return 1 + Math.floor(random() * 2 ** 48);
}
