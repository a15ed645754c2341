import { setTimeout as sleep } from 'node:timers/promises';
import { chooseMove } from '../../../shared/bots/index.ts';
import {
  answerAutomatically,
  awaitedBots,
  botPlaying,
  Change,
  isPublic,
  type Match,
  type Submission,
  submitMove,
} from '../../../shared/match/index.ts';
import { changeGame, readGame } from '../../games/change-game.ts';
import type { Job } from '../../platform/due-work.ts';
import type { Services } from '../../platform/services.ts';
import { idIn } from '../../platform/store/layout.ts';
import { botAnswers, isPersonInPlay, needsSearch, type Think } from './answers.ts';
import { readHistory } from './history.ts';

/** Far more than bots need to think, and just enough for a person to follow the play. */
export const BEAT = 400;
/** Keeps one commit well under the size of an item. */
const MOVES_PER_COMMIT = 150;

/** A host's further games step back for a few beats, or they could fill every place in which bots are run. */
export const SEARCHES_PER_HOST = 8;

export interface BotOptions {
  readonly think?: Think;
  readonly wait?: (milliseconds: number) => Promise<unknown>;
}

/** Plays the open prompts of a game's bots. */
export function botsJob({ think = chooseMove, wait = sleep }: BotOptions = {}): Job {
  /** By host, the games whose bots are searching now. */
  const searching = new Map<string, number>();
  function countSearch(host: string, by: number): void {
    const count = (searching.get(host) ?? 0) + by;
    if (count > 0) searching.set(host, count);
    else searching.delete(host);
  }

  async function play(services: Services, match: Match): Promise<void> {
    const started = services.now();
    const searches = needsSearch(match) ? 1 : 0;
    countSearch(match.host, searches);
    const [first = [], ...later] = await answerRounds(services, think, match).finally(() =>
      countSearch(match.host, -searches),
    );
    // How long a bot thinks depends on its hand, so its answer waits for the next whole beat.
    if (isPersonInPlay(match)) await wait(BEAT - ((services.now() - started) % BEAT));
    await changeGame(services, match.id, (change) => {
      // Later rounds were planned for exactly this game; the first holds for as long as its prompts are open.
      for (const round of change.match.seq === match.seq ? [first, ...later] : [first]) submit(change, round);
    });
  }

  return {
    // Most of a run is spent waiting for the beat.
    concurrency: 64,
    async run(services, item) {
      const match = await readGame(services, idIn(item.pk));
      if (needsSearch(match) && (searching.get(match.host) ?? 0) >= SEARCHES_PER_HOST) {
        return { again: services.now() + BEAT * (3 + Math.floor(services.random() * 5)) };
      }
      if (awaitedBots(match).length > 0) await play(services, match);
      await services.store.delete(item, { rev: item.rev });
      return 'handled';
    },
  };
}

/** One round of answers; or, with no person left in the game, as many rounds as fit in a commit. */
async function answerRounds(services: Services, think: Think, match: Match): Promise<Submission[][]> {
  const history = await readHistory(services, match);
  const rounds = [await botAnswers(services, think, match, history)];
  if (isPersonInPlay(match)) return rounds;
  const draft = new Change(match, services.now(), services.random);
  for (;;) {
    submit(draft, rounds.at(-1) ?? []);
    if (draft.match.end || rounds.flat().length >= MOVES_PER_COMMIT) return rounds;
    rounds.push(await botAnswers(services, think, draft.match, [...history, ...draft.events.filter(isPublic)]));
  }
}

function submit(change: Change, round: readonly Submission[]): void {
  for (const answer of round) {
    // The seat's player may have come back in the meantime.
    if (!botPlaying(change.match, answer.seat)) continue;
    const refusal = submitMove(change, answer);
    if (refusal?.code === 'illegal_move') throw new Error('A bot chose a move that was not offered');
    answerAutomatically(change);
  }
}
