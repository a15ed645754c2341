// Whole games through a deployment, at the pace of people who answer within hours.
import type { Commit } from '../../functions/games/commit.ts';
import { readCommits } from '../../functions/games/log.ts';
import type { Store } from '../../functions/platform/store/store.ts';
import { HOUR } from '../../shared/base/time.ts';
import { chooseMove } from '../../shared/bots/index.ts';
import type { Game } from '../../shared/protocol/index.ts';
import { batchFor } from '../../shared/protocol/views/events.ts';
import { type Players, startGame, tokenAt } from '../support/table.ts';
import type { deploy } from './deployment.ts';

const MEAN_DELAY = HOUR;

export interface Stage extends ReturnType<typeof deploy> {
  /** Not metered: the bots that stand for people read their memory of the game from here. */
  readonly store: Store;
  readonly clock: { readonly time: number };
}

/** A player looks once for each prompt, also for one that somebody else's challenge has closed meanwhile. */
export async function playGame({ call, advanceTo, tally, store, clock }: Stage, players: Players): Promise<void> {
  let game = await startGame(call, players);
  const path = `/v1/games/${game.id}`;
  const log: Commit[] = [];
  while (game.status === 'playing') {
    const asked = game.waitingOn.map(({ seat }) => ({
      seat,
      at: clock.time - MEAN_DELAY * Math.log(1 - Math.random()),
    }));
    const question = JSON.stringify([game.turnNumber, game.action, game.waitingOn[0]?.kind]);
    for (const { seat, at } of asked.sort((a, b) => a.at - b.at)) {
      const open = JSON.stringify([game.turnNumber, game.action, game.waitingOn[0]?.kind]) === question;
      if (open) await advanceTo(Math.round(at));
      tally.add('prompts');
      const token = tokenAt(players, game, seat);
      const view = await call<Game>(token, path);
      if (!open || !view.you?.prompt) continue;
      for await (const commit of readCommits(store, game.id, log.at(-1)?.state.seq)) {
        if (commit.n > log.length) log.push(commit);
      }
      const events = log.flatMap((commit) => batchFor(commit, seat));
      const move = chooseMove({ level: 'normal', view, events, seed: Math.random() });
      game = await call<Game>(token, `${path}/moves`, { promptId: view.you.prompt.id, move });
      tally.add('moves');
    }
  }
  // Long enough for its last wake-up.
  await advanceTo(clock.time + 48 * HOUR);
}
