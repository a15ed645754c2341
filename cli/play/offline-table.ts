import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Locale } from '../../shared/base/locale.ts';
import { type BotLevel, chooseMove } from '../../shared/bots/index.ts';
import {
  type Command,
  decide,
  eventFor,
  type Rules,
  seededChance,
  startGame,
  viewFor,
  waitingSeats,
} from '../../shared/engine/index.ts';
import type { TableView } from '../player/table-view.ts';
import { WORDS } from '../player/words.ts';
import type { Table, Update } from './table.ts';

/** No two start alike, so one letter names a target. */
const BOT_NAMES = ['Bia', 'Caio', 'Duda', 'Enzo', 'Flor', 'Gil', 'Hugo', 'Iara', 'Leo'];

export interface OfflineGame {
  readonly rules: Rules;
  readonly bots: readonly BotLevel[];
  readonly seed: string;
  readonly locale: Locale;
}

/** A game against bots, straight on the engine. Where several seats are asked at once, the bots answer first. */
export function offlineTable({ rules, bots, seed, locale }: OfflineGame): Table {
  const chance = seededChance(createHash('sha256').update(seed).digest('hex'));
  const person = { name: WORDS[locale].player, botLevel: null };
  const players = chance.shuffle(
    [person, ...bots.map((botLevel, index) => ({ name: BOT_NAMES[index] ?? '', botLevel }))],
    'seats',
  );
  const me = players.indexOf(person);
  const start = startGame(rules, players.length, chance);
  const log = [...start.events];
  let { state } = start;
  let told = 0;
  const moves = new EventEmitter();

  function play(command: Command): void {
    const decision = decide(state, command, chance);
    if (!decision.ok) return;
    state = decision.state;
    log.push(...decision.events);
    moves.emit('move');
  }

  function playBots(): void {
    for (;;) {
      const awaited = waitingSeats(state).filter((seat) => seat !== me);
      const seat = awaited.find((each) => each > state.turn) ?? awaited[0] ?? me;
      const level = players[seat]?.botLevel;
      if (!level) return;
      const events = log.map((event) => eventFor(event, seat));
      play({ seat, move: chooseMove({ level, view: viewFor(state, seat), events, seed: `${seed}/${log.length}` }) });
    }
  }

  function view(): TableView {
    const { over, seats, you, ...table } = viewFor(state, me);
    return {
      ...table,
      status: over ? 'finished' : 'playing',
      seats: seats.map((seat, index) => ({ ...seat, ...person, ...players[index], playerId: String(index) })),
      you: you && {
        ...you,
        prompt: you.prompt && { ...you.prompt, id: String(log.length), deadline: null, orderAt: null },
      },
    };
  }

  return {
    async nextUpdate(): Promise<Update> {
      if (told === log.length) await once(moves, 'move');
      playBots();
      const events = log.slice(told).map((event) => eventFor(event, me));
      told = log.length;
      return { game: view(), events };
    },
    move: async (_, move) => play({ seat: me, move }),
    resign: async () => play({ seat: me, move: { type: 'resign' } }),
    close() {},
  };
}
