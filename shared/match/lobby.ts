import { DAY } from '../base/time.ts';
import { hashSeed, MIN_SEATS, seededChance, startGame } from '../engine/index.ts';
import { Change, type Outcome, refuse } from './change.ts';
import type { EventOf } from './events.ts';
import { evolveMatch } from './evolve.ts';
import { record } from './play.ts';
import { copyProfile } from './profile.ts';
import type { BotLevel } from './settings.ts';
import { type Entrant, type Match, seatAt, seatOfPlayer } from './state.ts';

export const LOBBY_LIFETIME = 14 * DAY;

const BOT_NAMES = [
  'Lucrezia',
  'Cosimo',
  'Caterina',
  'Lorenzo',
  'Isabella',
  'Ludovico',
  'Beatrice',
  'Niccolò',
  'Fiammetta',
  'Cesare',
];

type Created = EventOf<'game_created'>;
export type NewMatch = Pick<Created, 'id' | 'settings' | 'inviteCode' | 'seed'> &
  Partial<Pick<Created, 'invited' | 'starter' | 'rematchOf'>>;

/** The first commit of a match: a lobby with its host seated. */
export function openLobby(given: NewMatch, host: Entrant, now: number, random: () => number): Change {
  const event: Created = {
    type: 'game_created',
    invited: [],
    starter: null,
    rematchOf: null,
    ...given,
    host: host.playerId,
    lobbyExpiresAt: now + LOBBY_LIFETIME,
  };
  const change = new Change(evolveMatch(null, event, now), now, random);
  change.events.push(event);
  join(change, host);
  return change;
}

function unlessLobby({ status }: Match, advice = ''): Outcome {
  if (status === 'playing') return refuse('game_started', `The game has already started.${advice}`);
  if (status !== 'lobby') return refuse('game_over', 'The game has ended.');
}

function unlessHost(match: Match, playerId: string, deed: string): Outcome {
  if (match.host !== playerId) return refuse('not_host', `Only the host can ${deed}.`);
}

function unlessRoom({ seats, settings }: Match): Outcome {
  if (seats.length >= settings.maxPlayers) return refuse('game_full', `All ${settings.maxPlayers} seats are taken.`);
}

/** Joining twice is joining once. */
export function join(change: Change, entrant: Entrant): Outcome {
  const { match } = change;
  const { playerId, name, bot } = entrant;
  if (seatOfPlayer(match, playerId) !== null) return;
  if (match.removed.includes(playerId)) return refuse('removed_by_host', 'The host removed you from this game.');
  const refusal = unlessLobby(match, ' You can still watch it.') ?? unlessRoom(match);
  if (refusal) return refusal;
  change.emit({ type: 'player_joined', playerId, name, bot });
  copyProfile(change, entrant);
  if (entrant.orders) change.emit({ type: 'orders_set', playerId, list: entrant.orders });
}

export function addBot(change: Change, by: string, bot: { playerId: string; level: BotLevel }): Outcome {
  const { match } = change;
  const name = BOT_NAMES.find((free) => match.seats.every((seated) => seated.name !== free)) ?? 'Bot';
  const entrant = { playerId: bot.playerId, name, bot: bot.level, sleep: null, orders: null };
  return unlessHost(match, by, 'add bots') ?? join(change, entrant);
}

/** Gives up a seat in a lobby, or declines an invitation to it. */
export function leave(change: Change, playerId: string): Outcome {
  const { match } = change;
  if (match.invited.includes(playerId)) change.emit({ type: 'invitation_declined', playerId });
  const seat = seatOfPlayer(match, playerId);
  if (seat === null) return;
  const refusal = unlessLobby(match, ' Resign instead.');
  if (refusal) return refusal;

  change.emit({ type: 'player_left', playerId, name: seatAt(match, seat).name, removed: false });
  const heir = change.match.seats.find(({ bot }) => !bot);
  if (!heir) change.emit({ type: 'game_ended', winner: null, reason: 'lobby_empty', seed: null });
  else if (playerId === match.host) change.emit({ type: 'host_changed', playerId: heir.playerId });
}

export function removePlayer(change: Change, by: string, playerId: string): Outcome {
  const { match } = change;
  const refusal = unlessHost(match, by, 'remove players') ?? unlessLobby(match);
  if (refusal) return refusal;
  if (playerId === by) return leave(change, by);
  const seat = seatOfPlayer(match, playerId);
  if (seat !== null) change.emit({ type: 'player_left', playerId, name: seatAt(match, seat).name, removed: true });
}

/** Starting twice is starting once. */
export function start(change: Change, by: string): Outcome {
  const { match } = change;
  const notHost = unlessHost(match, by, 'start the game');
  if (notHost || match.status === 'playing') return notHost;
  const refusal = unlessLobby(match);
  if (refusal) return refusal;
  if (match.seats.length < MIN_SEATS) {
    return refuse('not_enough_players', 'A game needs at least two players. Invite someone, or add a bot.');
  }
  const players = drawSeats(
    match.seed,
    match.seats.map(({ playerId }) => playerId),
    match.starter,
  );
  change.emit({ type: 'game_started', players, seedHash: hashSeed(match.seed) });
  record(change, startGame(match.settings.rules, players.length, seededChance(match.seed)).events);
}

/** The order of play, from the order of joining. */
export function drawSeats(seed: string, joined: readonly string[], starter: string | null): string[] {
  const drawn = seededChance(seed).shuffle(joined, 'seats');
  return [...drawn.filter((id) => id === starter), ...drawn.filter((id) => id !== starter)];
}

/** An ended game gets one rematch, whoever asks and however often. */
export function offerRematch(change: Change, playerId: string, rematchId: string): Outcome {
  if (!change.match.end) return refuse('game_not_over', 'Ask for a rematch once the game has ended.');
  if (!change.match.rematchId) change.emit({ type: 'rematch_offered', playerId, rematchId });
}
