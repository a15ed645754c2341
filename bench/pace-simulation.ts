// One game through the real match code on a virtual clock. The `normal` bot decides for people; this file says when.
import { createHash } from 'node:crypto';
import { afterWaking, DEFAULT_SLEEP_HOURS } from '../shared/base/sleep.ts';
import { DAY, HOUR, MINUTE } from '../shared/base/time.ts';
import { chooseMove } from '../shared/bots/index.ts';
import { Random } from '../shared/bots/random.ts';
import { isWindow, livingAfter, viewFor, waitingSeats } from '../shared/engine/index.ts';
import * as matches from '../shared/match/index.ts';
import type { GameEvent } from '../shared/protocol/index.ts';
import { batchFor } from '../shared/protocol/views/events.ts';

const { seatAt, gameOf } = matches;

/** UTC−8, −3, 0 and +9. The sign in these names is reversed. */
const ZONES = ['Etc/GMT+8', 'Etc/GMT+3', 'UTC', 'Etc/GMT-9'];
const MEAN_DELAY = HOUR;
const FIRST_DAY = Date.UTC(2027, 0, 4);

export interface Habits {
  readonly orders?: matches.OrderSetName;
  /** Every prompt but a turn is answered in no time. */
  readonly onlyTurnsWait?: boolean;
  /** A seat starts on a shared prompt only once the seats before it have answered. */
  readonly oneByOne?: boolean;
  /** A prompt that opens through a player's own move finds them still looking, and takes a minute. */
  readonly staysOnline?: boolean;
  /** One player never answers from this turn on. */
  readonly quitsAtTurn?: number;
  readonly settings?: matches.SettingsChoice;
}

export interface Played {
  readonly days: number;
  readonly turns: number;
}

export function simulate(habits: Habits, gameNumber: number): Played {
  const random = new Random(`pace ${gameNumber}`);
  let change = startedGame(habits, gameNumber, FIRST_DAY + Math.floor(random.next() * DAY), () => random.next());
  const startedAt = change.now;
  const seen: GameEvent[][] = ZONES.map(() => []);
  const answerTimes = new Map<string, number>();
  const quitter = matches.seatOfPlayer(change.match, `player ${gameNumber % ZONES.length}`);

  function answerTime({ match, now }: matches.Change, seat: number, mover: number | null): number {
    const { phase, turnNumber } = gameOf(match);
    if (matches.botPlaying(match, seat)) return now;
    if (seat === quitter && turnNumber >= (habits.quitsAtTurn ?? Infinity)) return Infinity;
    if (habits.onlyTurnsWait && phase.kind === 'asking' && phase.prompt !== 'turn') return now;
    if (habits.staysOnline && seat === mover) return now + MINUTE;
    return afterWaking(seatAt(match, seat).sleep, now, Math.round(-Math.log(1 - random.next()) * MEAN_DELAY));
  }

  for (let afterSeq = 0, mover: number | null = null; ; ) {
    matches.answerAutomatically(change);
    const { match, now, events } = change;
    if (match.end) return { days: (now - startedAt) / DAY, turns: gameOf(match).turnNumber };
    for (const [seat, log] of seen.entries()) log.push(...batchFor({ afterSeq, at: now, events }, seat));
    afterSeq = match.seq;

    let next = { at: matches.nextWakeAt(match) ?? Infinity, seat: null as number | null, promptId: '' };
    for (const seat of seatsThinking(match, habits)) {
      const promptId = matches.openPromptId(match, seat) as string;
      const at = answerTimes.get(promptId) ?? answerTime(change, seat, mover);
      answerTimes.set(promptId, at);
      if (at < next.at) next = { at, seat, promptId };
    }

    const { at, seat, promptId } = next;
    change = new matches.Change(match, at, change.random);
    mover = seat;
    if (seat === null) {
      matches.settle(change);
      continue;
    }
    const view = viewFor(gameOf(match), seat);
    const move = chooseMove({ level: 'normal', view, events: seen[seat] ?? [], seed: promptId });
    const standIn = seat === quitter && matches.botPlaying(match, seat) !== null;
    if (!standIn) matches.markPresent(change, seat);
    const refusal = matches.submitMove(change, { seat, promptId, move, by: standIn ? 'bot' : 'player' });
    if (refusal) throw new Error(refusal.code);
  }
}

function startedGame({ orders, settings }: Habits, gameNumber: number, now: number, random: () => number) {
  const [host, ...guests] = ZONES.map((timeZone, index) => ({
    playerId: `player ${index}`,
    name: timeZone,
    bot: null,
    sleep: { timeZone, ...DEFAULT_SLEEP_HOURS },
    orders: orders ? matches.ORDER_SETS[orders] : null,
  })) as [matches.Entrant, ...matches.Entrant[]];
  const id = `game${gameNumber}`;
  const seed = createHash('sha256').update(id).digest('hex');
  const lobby = { id, seed, inviteCode: '', settings: matches.resolveSettings(settings) };
  const change = matches.openLobby(lobby, host, now, random);
  for (const guest of guests) matches.join(change, guest);
  matches.start(change, host.playerId);
  return change;
}

function seatsThinking(match: matches.Match, { oneByOne }: Habits): readonly number[] {
  const game = gameOf(match);
  const waiting = waitingSeats(game);
  if (!oneByOne || game.phase.kind !== 'asking' || !isWindow(game.phase.prompt)) return waiting;
  return [...livingAfter(game, game.turn), game.turn].filter((seat) => waiting.includes(seat)).slice(0, 1);
}
