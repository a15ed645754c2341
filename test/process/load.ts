import assert from 'node:assert/strict';
import { readBatches } from '../../functions/games/log.ts';
import { databasePath } from '../../functions/local/data-folder.ts';
import { openSqliteStore } from '../../functions/platform/store/sqlite.ts';
import { promptIdOf } from '../../shared/match/index.ts';
import { apiClient, ok, seededPicker } from '../support/client.ts';
import { until } from './server-process.ts';

/** Tables that play game after game as fast as they are answered, and remember every move that was acknowledged. */
export function createLoad({ tables }) {
  const pick = seededPicker();
  const acknowledged = [];
  const playing = Array.from({ length: tables }, () => null);
  let urls = [];
  const client = apiClient((path, init) => fetch(pick(urls) + path, init));

  /** Everyone who is asked answers at once. */
  async function playRound(index) {
    playing[index] ??= await client.startGame(3);
    const { id, seats, host } = playing[index];
    const { waitingOn } = await host.view(id);
    if (waitingOn.length === 0) playing[index] = null;
    const answers = waitingOn.map(async ({ seat }) => {
      const { prompt } = (await seats[seat].view(id)).you;
      if (!prompt) return;
      const sent = { promptId: prompt.id, move: pick(prompt.options) };
      const answer = await seats[seat].post(`/v1/games/${id}/moves`, sent);
      if (answer.status === 409) return;
      ok(answer);
      acknowledged.push({ gameId: id, ...sent });
    });
    const failure = (await Promise.allSettled(answers)).find(({ status }) => status === 'rejected');
    if (failure) throw failure.reason;
  }

  return {
    acknowledged,
    /** Plays on any of the servers until `moves` more are acknowledged, then calls `strike` with the load still on. */
    async run(servers, moves, strike = undefined) {
      urls = servers.map(({ url }) => url);
      const goal = acknowledged.length + moves;
      let [struck, stopped] = [false, false];
      const play = async (_, index) => {
        while (!stopped) await playRound(index);
      };
      const loops = playing.map((table, index) =>
        play(table, index).catch((error) => {
          // A lost connection is expected after the strike; a wrong answer never is.
          if (!struck || !(error instanceof TypeError)) throw error;
        }),
      );
      try {
        await Promise.race([until('enough moves are made', () => stopped || acknowledged.length >= goal), ...loops]);
        struck = strike !== undefined;
        await strike?.();
      } finally {
        stopped = true;
      }
      await Promise.all(loops);
    },
  };
}

export async function withStore(folder, use) {
  const store = openSqliteStore({ path: databasePath(folder) });
  return use(store).finally(() => store.close());
}

export async function assertAllLogged(store, acknowledged) {
  const logged = [];
  for (const gameId of new Set(acknowledged.map((sent) => sent.gameId))) {
    const answers = (await readBatches(store, gameId))
      .flatMap(({ events }) => events)
      .filter(({ by }) => by === 'player');
    logged.push(...answers.map(({ openedSeq, seat, move }) => [promptIdOf(gameId, openedSeq, seat), move]));
  }
  const moves = new Map(logged);
  assert.equal(moves.size, logged.length, 'A prompt was answered twice');
  for (const { promptId, move } of acknowledged) assert.deepEqual(moves.get(promptId), move, `${promptId} was lost`);
}

export const untilWorkIsDone = (store) =>
  until(
    'background work is done',
    async () => (await store.due('commit', { to: Date.now() + 3_600_000 })).length === 0,
  );
