import { type Move, type Role, sameMove } from '../../shared/engine/index.ts';
import { Move as MoveSchema } from '../../shared/protocol/common.ts';
import { claimMadeBy, foldText, isTurnMove, matchMoveType, matchRole } from '../../shared/text/index.ts';
import type { TableView } from './table-view.ts';
import { typedInAnyLanguage } from './words.ts';

const FILLERS = new Set(typedInAnyLanguage(({ fillers }) => fillers));
const SEAT_NUMBER = new RegExp(`^(?:#|(?:${typedInAnyLanguage(({ seat }) => seat).join('|')}) )(\\d+)$`);
const MYSELF = typedInAnyLanguage(({ myself }) => myself);
/** The longest name of a move: "golpe de estado". */
const MAX_TYPE_WORDS = 3;
const MAX_TYPED_LENGTH = 200;

/**
 * The options that typed words could mean: one when they are clear, several when they leave something open.
 * @example movesMeant('extorsão Bia', game, options) // [{ type: 'steal', target: 1 }]
 */
export function movesMeant(typed: string, game: TableView, options: readonly Move[]): Move[] {
  if (typed.length > MAX_TYPED_LENGTH) return [];
  if (typed.trim().startsWith('{')) return fromJson(typed, options);
  const words = foldText(typed).split(' ');
  const readings = [byType, byRoles, byTargetAlone, byFirstLetters];
  return readings.map((read) => read(words, game, options)).find((moves) => moves.length > 0) ?? [];
}

/** Whether the words open as a move does, whatever the game. */
export function opensLikeMove(word: string): boolean {
  const [first = ''] = foldText(word).split(' ');
  return Boolean(matchMoveType(word) ?? matchMoveType(first) ?? matchRole(first)) || /^(\{|foreign$|give$)/.test(first);
}

/** Words that `movesMeant` reads as this move and no other. */
export function wordsFor(move: Move, game: TableView): string {
  if ('role' in move) return `${move.type} ${move.role}`;
  if ('roles' in move) return `${move.type} ${move.roles.join(' ')}`;
  if (!('target' in move)) return move.type;
  const name = game.seats[move.target]?.name ?? '';
  const [meant, ...others] = seatsMeant(foldText(name).split(' '), game);
  const isClear = /^\p{L}[\p{L}\d ]*$/u.test(name) && meant === move.target && others.length === 0;
  return `${move.type} ${isClear ? name : `seat ${move.target}`}`;
}

function fromJson(typed: string, options: readonly Move[]): Move[] {
  try {
    const move = MoveSchema.parse(JSON.parse(typed));
    return options.filter((option) => sameMove(option, move));
  } catch {
    return [];
  }
}

type Reading = (words: string[], game: TableView, options: readonly Move[]) => Move[];

/** `steal from bia`, `bloquear com a condessa` */
const byType: Reading = (words, game, options) => {
  for (let length = Math.min(words.length, MAX_TYPE_WORDS); length > 0; length--) {
    const type = matchMoveType(words.slice(0, length).join(' '));
    const ofType = options.filter((move) => move.type === type);
    if (type) return narrowed(words.slice(length), game, ofType);
  }
  return [];
};

/** `capitão bia` on a turn; `duke` to block with it or lose it; `duke 7` to keep both. */
const byRoles: Reading = (words, game, options) => {
  const role = matchRole(words[0]?.replace(/,$/, '') ?? '', game.rules);
  if (!role) return [];
  const claiming = options.filter((move) => {
    if (move.type === 'prove') return game.challenge?.claim === role;
    return isTurnMove(move) && claimMadeBy(move, game.rules) === role;
  });
  const naming = options.filter((move) => 'role' in move || 'roles' in move);
  return [...narrowed(words.slice(1), game, claiming), ...narrowed(words, game, naming)];
};

/** A bare name, when the action goes without saying. */
const byTargetAlone: Reading = (words, game, options) =>
  options.every((move) => 'target' in move && move.type === options[0]?.type) ? narrowed(words, game, options) : [];

/** `ch` for challenge. A whole word for something else is never read as the start of a move. */
const byFirstLetters: Reading = ([first = '', ...rest], game, options) => {
  if (!first || matchMoveType(first) || matchRole(first, game.rules)) return [];
  const starting = options.filter(({ type }) => type.startsWith(first));
  return narrowed(rest, game, starting);
};

/** The moves whose target or roles fit what followed the move's own name. */
function narrowed(words: string[], game: TableView, moves: readonly Move[]): Move[] {
  if (words.length === 0) return [...moves];
  const meaningful = words.filter((word) => !FILLERS.has(word));
  const firstMeaningful = words.findIndex((word) => !FILLERS.has(word) && word !== 'a');
  const asTyped = seatsMeant(words, game);
  const seats = asTyped.length > 0 ? asTyped : seatsMeant(words.slice(Math.max(0, firstMeaningful)), game);
  const fitting = (roles: readonly (Role | null)[]) =>
    moves.filter((move) => {
      if ('target' in move) return seats.includes(move.target);
      if (move.type === 'prove') return roles.length === 1 && roles[0] === game.challenge?.claim;
      return roles.length > 0 && includesAll('role' in move ? [move.role] : 'roles' in move ? move.roles : [], roles);
    });
  const roles = (from: string[]) =>
    from.flatMap((word) => word.split(/[,+]/).filter(Boolean)).map((word) => matchRole(word, game.rules));
  // "A" is the Ace, unless only the article makes sense.
  const withAce = fitting(roles(meaningful));
  return withAce.length > 0 ? withAce : fitting(roles(meaningful.filter((word) => word !== 'a')));
}

function includesAll(cards: readonly Role[], wanted: readonly (Role | null)[]): boolean {
  const count = (list: readonly (Role | null)[], role: Role | null) => list.filter((each) => each === role).length;
  return wanted.every((role) => count(wanted, role) <= count(cards, role));
}

/** A seat's number or whole name; failing that, the start of any word of a name. */
export function seatsMeant(words: string[], { seats, you }: TableView): number[] {
  const text = words.join(' ');
  const marked = SEAT_NUMBER.exec(text)?.[1];
  if (marked) return [Number(marked)];
  const where = (fits: (name: string, seat: number) => boolean) =>
    seats.flatMap(({ name }, seat) => (fits(foldText(name), seat) ? seat : []));
  const isMe = MYSELF.includes(text);
  const exact = where((name, seat) => name === text || String(seat) === text || (isMe && seat === you?.seat));
  return exact.length > 0 || /^\d+$/.test(text) ? exact : where((name) => ` ${name}`.includes(` ${text}`));
}
