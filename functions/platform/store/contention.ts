import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailable } from './store.ts';

const MAX_ROUNDS = 20;

/** What an attempt returns when another writer got there first. */
export const LOST_RACE = Symbol('lost race');

/** Repeats a read-then-write until its condition holds, with jitter: nine passes can arrive at once. */
export async function untilWon<T>(random: () => number, attempt: () => Promise<T | typeof LOST_RACE>): Promise<T> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const result = await attempt();
    if (result !== LOST_RACE) return result;
    if (round > 0) await sleep(random() * Math.min(100, 4 * 2 ** round));
  }
  throw new StoreUnavailable('Too many writers at once');
}
