import type { Locale } from '../../shared/base/locale.ts';
import {
  ACTION_TYPES,
  type ActionType,
  blockingRoles,
  type Claim,
  claimOf,
  isActionInPlay,
  type Move,
  supportsClaim,
} from '../../shared/engine/index.ts';
import { actionName, audienceOf, forTerminal, moveLabel } from '../../shared/text/index.ts';
import { cardsOf, nameOf, standing } from './board.ts';
import { bold, card, dim, padded, widthOf } from './style.ts';
import type { TableView } from './table-view.ts';
import { wordsFor } from './typed-move.ts';
import { WORDS } from './words.ts';

const MAX_TARGETS_WIDTH = 74;

/** Where the game stands, and the cards that only this prompt shows. */
export function questionLines(game: TableView, locale: Locale): string[] {
  const words = WORDS[locale];
  const { drawn = [], shown, prompt } = game.you ?? {};
  return [
    ...(drawn.length > 0 ? [`${words.drawn}: ${cardsOf(drawn, locale)}`] : []),
    ...(shown ? [`${words.shown}: ${cardsOf([shown], locale)}`] : []),
    prompt ? bold(`${standing(game, locale)}:`) : `${standing(game, locale)}.`,
  ];
}

function claimNote(game: TableView, claim: Claim | null, locale: Locale): string {
  if (!claim) return '';
  const isBluff = !supportsClaim(game.you?.hand ?? [], claim);
  return `${card(claim, locale)}${isBluff ? dim(` (${WORDS[locale].bluff})`) : ''}`;
}

const actionOf = (move: Move) => ACTION_TYPES.find((type) => type === move.type);

function noteOn(game: TableView, move: Move, locale: Locale): string {
  const action = actionOf(move);
  if (action) return actionNote(game, action, locale);
  return move.type === 'block' && !game.you?.hand.includes(move.role) ? dim(`(${WORDS[locale].bluff})`) : '';
}

function actionNote(game: TableView, action: ActionType, locale: Locale): string {
  const claim = claimNote(game, claimOf(game.rules, action), locale);
  return `${claim && `${claim}: `}${dim(WORDS[locale].effects[action])}`;
}

function inColumns(rows: readonly (readonly [label: string, note: string])[]): string[] {
  const width = Math.max(0, ...rows.filter(([, note]) => note).map(([label]) => widthOf(label)));
  return rows.map(([label, note]) => (note ? `${padded(label, width)}  ${note}` : label));
}

function wrapped(entries: readonly string[]): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const longer = `${lines.at(-1)} ${entry}`;
    if (lines.length > 0 && widthOf(longer) <= MAX_TARGETS_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines;
}

/** The options, numbered from 1. An action with several targets takes one line, and its targets follow. */
export function numberedMenu(game: TableView, options: readonly Move[], locale: Locale): string[] {
  const audience = audienceOf(game, locale);
  const numberOf = (move: Move) => String(options.indexOf(move) + 1).padStart(3);
  return inColumns(
    options.flatMap((move): [string, string][] => {
      const action = actionOf(move);
      const alike = options.filter((other) => 'target' in other).filter(({ type }) => type === move.type);
      if (!action || alike.length < 2) {
        return [[`${numberOf(move)} ${forTerminal(moveLabel(move, audience))}`, noteOn(game, move, locale)]];
      }
      if (move !== alike[0]) return [];
      const targets = alike.map((other) => `${numberOf(other)} ${nameOf(game, other.target)}`);
      return [
        [`    ${actionName(action, locale)}`, actionNote(game, action, locale)],
        ...wrapped(targets).map((line): [string, string] => [`    ${line}`, '']),
      ];
    }),
  );
}

/** The options, as the words that `coup move` takes. */
export function wordedMenu(game: TableView, options: readonly Move[], locale: Locale): string[] {
  return inColumns(options.map((move) => [`  ${forTerminal(wordsFor(move, game))}`, noteOn(game, move, locale)]));
}

export function actionSummary(game: TableView, locale: Locale): string[] {
  const actions = ACTION_TYPES.filter((action) => isActionInPlay(game.rules, action));
  return inColumns(
    actions.map((action) => {
      const claim = claimOf(game.rules, action);
      const blockers = blockingRoles(game.rules, action).map((role) => card(role, locale));
      const blocks = blockers.length > 0 ? `; ${WORDS[locale].blockedBy} ${blockers.join(', ')}` : '';
      const effect = `${claim ? `${card(claim, locale)}: ` : ''}${WORDS[locale].effects[action]}`;
      return [actionName(action, locale), `${effect}${blocks}`];
    }),
  );
}
