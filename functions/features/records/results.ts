import type { Batch } from '../../../shared/match/index.ts';
import { skillChanges } from '../../../shared/records/rate.ts';
import { NEWCOMER, type Standing } from '../../../shared/records/standing.ts';
import { tallyGame } from '../../../shared/records/tally.ts';
import { readChapters } from '../../games/chapters.ts';
import type { Reaction } from '../../games/reactions.ts';
import { findPlayer } from '../../identity/players.ts';
import { keyInGame } from '../../platform/store/layout.ts';
import type { Store } from '../../platform/store/store.ts';
import { countGame, readStanding } from './standings.ts';

export const resultKey = (gameId: string) => keyInGame(gameId, 'result');

/** What a game adds to each player's totals, by player id. */
export type Result = Readonly<Record<string, Standing>>;

/** Records change only when a game ends: before that, they would show a bluff. */
export const projectResults: Reaction = async (services, { state, events }) => {
  if (!state.game || !events.some(({ type }) => type === 'game_ended')) return;
  const result = await frozenResult(services.store, state.id);
  await Promise.all(
    Object.entries(result).map(async ([playerId, change]) => {
      // A game can end long after one of its players was deleted.
      if (await findPlayer(services.store, playerId)) await countGame(services, playerId, state.id, change);
    }),
  );
};

/** Rating changes depend on the ratings of the moment, so the first to work them out fixes them, for rebuilds too. */
async function frozenResult(store: Store, gameId: string): Promise<Result> {
  const key = resultKey(gameId);
  for (;;) {
    const frozen = await store.get<Result>(key);
    if (frozen) return frozen.data;
    const data = await workOut(store, gameId);
    if (await store.put({ ...key, kind: 'result', rev: 1, data }, 'absent')) return data;
  }
}

async function workOut(store: Store, gameId: string): Promise<Result> {
  const log: Batch[] = [];
  for await (const { batches } of readChapters(store, gameId)) log.push(...batches);
  const { records, ranking } = tallyGame(log);
  const standings = await Promise.all((ranking ?? []).map((playerId) => readStanding(store, playerId)));
  const changes = ranking ? skillChanges(standings.map(({ skill }) => skill)) : [];
  const skillOf = (playerId: string) => changes[ranking?.indexOf(playerId) ?? -1] ?? NEWCOMER.skill;
  return Object.fromEntries([...records].map(([playerId, record]) => [playerId, { record, skill: skillOf(playerId) }]));
}
