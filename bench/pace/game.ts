// One game through the real match code on a virtual clock. The `normal` bot decides for people.
import { createHash } from 'node:crypto';
import { DAY } from '../../shared/base/time.ts';
import { byInstinct } from '../../shared/bots/instinct.ts';
import { Memory } from '../../shared/bots/memory.ts';
import { Random } from '../../shared/bots/random.ts';
import { type ActionType, type SeenEvent, viewFor } from '../../shared/engine/index.ts';
import * as matches from '../../shared/match/index.ts';
import { matchEventFor } from '../../shared/protocol/views/events.ts';
import { FOUR_ZONES, Person, type RoutineName } from './people.ts';
import { planByInstinct } from './planner.ts';

const { gameOf, seatAt } = matches;
const FIRST_DAY = Date.UTC(2027, 0, 4);
/** A look answers what is asked and plans; if the plan is used up on the spot, it does so again, this often at most. */
const ROUNDS_PER_LOOK = 3;

export interface Table {
  readonly seats: number;
  readonly routine: RoutineName;
  /** How many of the players plan at each look. */
  readonly planners?: number;
  /** They accept what the form suggests, unread, and so never bluff or doubt ahead. */
  readonly asSuggested?: boolean;
  readonly zones?: readonly string[];
  readonly orders?: matches.OrderSetName;
  /** One player never looks from this turn on. */
  readonly quitsAtTurn?: number;
  readonly settings?: matches.SettingsChoice;
}

export interface Played {
  readonly days: number;
  readonly turns: number;
  /** Prompts that were answered in person. */
  readonly waits: number;
  readonly timeOuts: number;
  readonly plannerWon: boolean;
}

export function simulate(table: Table, gameNumber: number): Played {
  const { planners = 0, zones = FOUR_ZONES } = table;
  const random = new Random(`pace ${gameNumber}`);
  const startedAt = FIRST_DAY + Math.floor(random.next() * DAY);
  const people = Array.from({ length: table.seats }, (_, index) => {
    const zone = zones[(index + gameNumber) % zones.length] as string;
    return new Person(table.routine, zone, startedAt, random);
  });
  let change = startedGame(table, people, gameNumber, startedAt, () => random.next());
  const players = change.match.seats.map(({ playerId }, seat) => ({
    seat,
    person: people[Number(playerId)] as Person,
    plans: Number(playerId) < planners,
    quits: Number(playerId) === table.seats - 1 ? (table.quitsAtTurn ?? Infinity) : Infinity,
    memory: new Memory(viewFor(gameOf(change.match), seat)),
    blocked: [] as ActionType[],
  }));
  const counts = { waits: 0, timeOuts: 0 };

  /** Ends a commit, and shows each seat its own side of it. */
  function commit(now = change.now): void {
    matches.answerAutomatically(change);
    for (const event of change.events) {
      if (event.type === 'timed_out') counts.timeOuts++;
      if (event.type === 'action_blocked') players[event.seat]?.blocked.push(event.action);
      if (!matches.isPublic(event)) continue;
      // Its deadlines are slow to write out for each seat, and no use to a bot.
      const isCommon = event.type === 'prompts_opened';
      for (const { memory, seat } of players) memory.note((isCommon ? event : matchEventFor(event, seat)) as SeenEvent);
    }
    for (const { person, seat } of players)
      person.awaited(seatAt(change.match, seat).timer?.orderAt === null, change.now);
    change = new matches.Change(change.match, now, change.random);
  }

  function look(player: (typeof players)[number]): void {
    const { seat, memory } = player;
    matches.markPresent(change, seat);
    for (let round = 0; round < ROUNDS_PER_LOOK; round++) {
      for (
        let prompt = matches.openPrompt(change.match, seat);
        prompt;
        prompt = matches.openPrompt(change.match, seat)
      ) {
        const open = prompt.options.filter((move) => !memory.keepsBeingBlocked(move));
        matches.answer(change, seat, byInstinct(memory, prompt.kind, open, random), 'player');
        counts.waits++;
        commit();
      }
      const hasTurn = round > 0 && seatAt(change.match, seat).plan?.answers.turn;
      if (!player.plans || hasTurn || !matches.isInPlay(change.match, seat)) return;
      const refusal = matches.setPlan(change, seat, planOf(player));
      if (refusal) throw new Error(`${refusal.code}: ${refusal.key}`);
      commit();
    }
  }

  function planOf({ seat, memory, blocked }: (typeof players)[number]): matches.PlanAnswers {
    const game = gameOf(change.match);
    const questions = matches.planQuestions(game, seat, blocked.splice(0));
    if (!table.asSuggested) return planByInstinct(memory, questions, matches.coinsAhead(game, seat), random);
    const held = seatAt(change.match, seat).plan?.answers ?? {};
    return Object.fromEntries(
      questions.map((asked) => [asked.key, matches.prefillFor(asked, held, memory.me.influence)]),
    );
  }

  for (commit(); !change.match.end; commit()) {
    const { match } = change;
    const present = players.filter(
      ({ seat, quits }) => matches.isInPlay(match, seat) && gameOf(match).turnNumber < quits,
    );
    const [next] = present.toSorted((a, b) => a.person.nextLook - b.person.nextLook);
    const lookAt = next?.person.nextLook ?? Infinity;
    const wakeAt = matches.nextWakeAt(match) ?? Infinity;
    commit(Math.min(lookAt, wakeAt));
    if (!next || wakeAt <= lookAt) {
      matches.settle(change);
    } else {
      next.person.looked(lookAt);
      look(next);
    }
  }
  const { end, game } = change.match as matches.Match;
  const plannerWon = players[end?.winner ?? -1]?.plans ?? false;
  return { days: (change.now - startedAt) / DAY, turns: game?.turnNumber ?? 0, ...counts, plannerWon };
}

function startedGame(
  { orders, settings }: Table,
  people: readonly Person[],
  gameNumber: number,
  now: number,
  random: () => number,
) {
  const [host, ...guests] = people.map(({ sleep }, index) => ({
    playerId: String(index),
    name: sleep.timeZone,
    bot: null,
    sleep,
    orders: orders ? matches.ORDER_SETS[orders] : null,
  })) as [matches.Entrant, ...matches.Entrant[]];
  const id = `game${gameNumber}`;
  const seed = createHash('sha256').update(id).digest('hex');
  const lobby = {
    id,
    seed,
    inviteCode: '',
    settings: matches.resolveSettings({ maxPlayers: people.length, ...settings }),
  };
  const change = matches.openLobby(lobby, host, now, random);
  for (const guest of guests) matches.join(change, guest);
  matches.start(change, host.playerId);
  return change;
}
