import { gameIdIn, idIn } from '../platform/store/layout.ts';
import type { Key, OnDamage } from '../platform/store/store.ts';

export interface Fault {
  readonly gameId: string;
  /** Names fields and never their values, which may be hidden cards. */
  readonly problem: string;
}

export const UNREADABLE = 'part of it cannot be read';

/** Other keys hold codes, so only their sort is told. */
function describe(key: Key | null): string {
  if (!key) return 'items whose keys are unreadable too';
  const [sort = ''] = key.pk.split('#');
  if (sort === 'player') return `a "${key.sk.split('#')[0]}" item of player ${idIn(key.pk)}`;
  return sort === 'chat' ? `the chat of game ${idIn(key.pk)}` : `an item of "${sort}"`;
}

/** Gathers what a scan could not read. */
export class Losses {
  readonly #keys: (Key | null)[] = [];
  readonly note: OnDamage = (key) => this.#keys.push(key);

  get count(): number {
    return this.#keys.length;
  }

  get games(): Fault[] {
    const gameIds = new Set(this.#keys.flatMap((key) => (key && gameIdIn(key.pk)) ?? []));
    return [...gameIds].map((gameId) => ({ gameId, problem: UNREADABLE }));
  }

  /** All that is not part of a game, in words. */
  get others(): string[] {
    return [...new Set(this.#keys.filter((key) => !key || !gameIdIn(key.pk)).map(describe))];
  }
}
