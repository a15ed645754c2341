import { stripVTControlCharacters } from 'node:util';
import type { Locale } from '../../shared/base/locale.ts';
import { ACTION_TYPES, claimOf, isActionInPlay, type Move } from '../../shared/engine/index.ts';
import { MISSED_TURNS_BEFORE_RESIGNING } from '../../shared/match/absence.ts';
import {
  actionName,
  claimMadeBy,
  coinCount,
  describeAction,
  describeBlockers,
  describeEffect,
  describeOption,
  describePrompt,
  factionName,
  forTerminal,
  isTurnMove,
  type Situation,
  situationOf,
} from '../../shared/text/index.ts';
import { cardsOf, nameOf, statusLine } from './board.ts';
import { bold, card, dim, padToWidth, widthOf } from './style.ts';
import type { TableView } from './table-view.ts';
import { wordsFor } from './typed-move.ts';
import { WORDS } from './words.ts';

const SCREEN_WIDTH = 80;
const INDENT = '    ';

/** Where the game stands, and the cards that only this prompt shows. */
export function questionLines(game: TableView, locale: Locale): string[] {
  const words = WORDS[locale];
  const { drawn = [], shown, prompt } = game.you ?? {};
  // A turn needs no introduction, unless it leaves only the coup.
  const isPlainTurn = prompt?.options.some(({ type }) => type === 'income');
  const text = !isPlainTurn && describePrompt(game, locale)?.text;
  const missed = game.seats[game.you?.seat ?? -1]?.missedTurns;
  const isLastChance = prompt && !game.botTakeover && missed === MISSED_TURNS_BEFORE_RESIGNING - 1;
  return [
    ...(isLastChance ? [bold(words.lastTurn)] : []),
    ...(text ? [forTerminal(text)] : []),
    ...(drawn.length > 0 ? [`${words.drawn}: ${cardsOf(drawn, locale)}`] : []),
    ...(shown ? [`${words.shown}: ${cardsOf([shown], locale)}`] : []),
    prompt ? bold(`${statusLine(game, locale)}:`) : `${statusLine(game, locale)}.`,
  ];
}

/** A move in a menu. `lead` holds its claim, in colour, and `hint` is plain. */
interface Row {
  readonly label: string;
  readonly lead?: string;
  readonly hint?: string;
}

function rowFor(label: string, move: Move, situation: Situation, locale: Locale): Row {
  const { hint, bluff } = describeOption(move, situation, locale);
  const claim = isTurnMove(move) && claimMadeBy(move, situation.rules);
  const marks = [claim && card(claim, locale), bluff && dim(`(${WORDS[locale].bluff})`)].filter(Boolean).join(' ');
  return {
    label: forTerminal(label),
    lead: marks && `${marks}${claim ? ':' : ''} `,
    // Who blocks what would double a turn's menu, and "actions" tells it.
    hint: forTerminal(isTurnMove(move) ? describeEffect(move, situation, locale) : hint),
  };
}

function wrapped(entries: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const longer = `${lines.at(-1)} ${entry}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines;
}

function inColumns(rows: readonly Row[]): string[] {
  const width = Math.max(0, ...rows.filter(({ hint }) => hint).map(({ label }) => widthOf(label))) + 2;
  return rows.flatMap(({ label, lead = '', hint }, index) => {
    // The options of a choice of cards all have one hint, which is said once.
    if (!hint || (!lead && hint === rows[index - 1]?.hint)) return [label];
    const room = Math.max(SCREEN_WIDTH / 4, SCREEN_WIDTH - width - widthOf(stripVTControlCharacters(lead)));
    const [first = '', ...rest] = wrapped(hint.split(' '), room).map(dim);
    return [padToWidth(label, width) + lead + first, ...rest.map((line) => ' '.repeat(width) + line)];
  });
}

/** What tells one target from another: the coins to steal, or the side to leave. */
function targetName(game: TableView, { type, target }: Extract<Move, { target: number }>, locale: Locale): string {
  const { coins = 0, faction } = game.seats[target] ?? {};
  if (type === 'steal') return `${nameOf(game, target, locale)} (${coinCount(coins, locale)})`;
  return `${nameOf(game, target, locale)}${type === 'convert' && faction ? ` (${factionName(faction, locale)})` : ''}`;
}

/** The options, numbered from 1. An action with several targets takes one line, and its targets follow. */
export function numberedMenu(game: TableView, options: readonly Move[], locale: Locale): string[] {
  const situation = situationOf(game);
  if (!situation) return [];
  const numberOf = (move: Move) => String(options.indexOf(move) + 1).padStart(3);
  return inColumns(
    options.flatMap((move): Row[] => {
      const alike = options.filter((other) => 'target' in other).filter(({ type }) => type === move.type);
      const [first, second] = alike;
      if (!first || !second) {
        const { label } = describeOption(move, situation, locale);
        return [rowFor(`${numberOf(move)} ${label}`, move, situation, locale)];
      }
      if (move !== first) return [];
      const heading = rowFor(INDENT + actionName(first.type, locale), move, situation, locale);
      const targets = alike.map((other) => `${numberOf(other)} ${targetName(game, other, locale)}`);
      return [
        { ...heading, hint: describeAction(first.type, game.rules, locale) },
        ...wrapped(targets, SCREEN_WIDTH - INDENT.length).map((line) => ({ label: INDENT + line })),
      ];
    }),
  );
}

/** The options, as the words that `coup move` takes. */
export function wordedMenu(game: TableView, options: readonly Move[], locale: Locale): string[] {
  const situation = situationOf(game);
  return situation
    ? inColumns(options.map((move) => rowFor(`  ${wordsFor(move, game)}`, move, situation, locale)))
    : [];
}

export function actionSummary(game: TableView, locale: Locale): string[] {
  const actions = ACTION_TYPES.filter((action) => isActionInPlay(game.rules, action));
  return inColumns(
    actions.map((action) => {
      const claim = claimOf(game.rules, action);
      const lead = claim ? `${card(claim, locale)}: ` : '';
      const hint = `${describeAction(action, game.rules, locale)} ${describeBlockers(action, game.rules, locale)}`;
      return { label: actionName(action, locale), lead, hint: hint.trimEnd() };
    }),
  );
}
