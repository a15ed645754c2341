// Typed changes to a plan.
import type { Game, PlanAnswers, PlannedMove, PlanQuestion } from '../../clients/sdk/index.ts';
import { foldText, forTerminal, matchMoveType, matchRole } from '../../shared/text/index.ts';
import { CliError } from '../command.ts';
import { movesMeant, seatsMeant, wordsFor } from './typed-move.ts';
import { typedInAnyLanguage } from './words.ts';

const ASK_ME = typedInAnyLanguage(({ plan }) => plan.ask);
const NO_DUKE = typedInAnyLanguage(({ plan }) => plan.noDuke);

/** A question by its number on the screen, its key, or the name of its action in any language. */
export function questionMeant(typed: string, questions: readonly PlanQuestion[]): PlanQuestion {
  const text = foldText(typed);
  const found = /^\d+$/.test(text)
    ? questions[Number(text) - 1]
    : questions.find(({ key }) => foldText(key) === text || key === matchMoveType(text));
  if (found) return found;
  const keys = questions.map(({ key }) => key).join(', ');
  throw new CliError(forTerminal(`"${typed}" is not a question of this plan. They are: ${keys}.`), 2);
}

function optionsMeant(text: string, { options, choices, rival }: PlanQuestion, game: Game): PlannedMove[] {
  const labelled = options.filter((_, index) => foldText(choices[index]?.label ?? '') === foldText(text));
  if (labelled.length > 0) return labelled;
  if (rival === null) return movesMeant(text, game, options);
  const claim = NO_DUKE.includes(foldText(text)) ? 'no_duke' : matchRole(text, game.rules);
  return options.filter((move) => ('claim' in move ? move.claim === claim : matchMoveType(text) === 'pass'));
}

/** One of a question's options, or null for "ask me". */
export function answerMeant(typed: string, question: PlanQuestion, game: Game): PlannedMove | null {
  if (ASK_ME.includes(foldText(typed))) return null;
  const [move, ...others] = optionsMeant(typed.trim(), question, game);
  if (move && others.length === 0) return move;
  const options = move ? [move, ...others] : question.options;
  const lines = [
    `"${typed}" ${move ? 'could be more than one answer' : 'is not an answer'} to "${question.text}". Say one of:`,
    ...options.map((option) => `  ${'claim' in option ? option.claim : wordsFor(option, game)}`),
    `  ${ASK_ME[0]}`,
  ];
  const code = move ? 'ambiguous_move' : 'illegal_move';
  throw new CliError(lines.map(forTerminal).join('\n'), move ? 2 : 1, { code, options });
}

/** @example doubtMeant('Bia duke', questions, game) // { doubt_1: { type: 'challenge', claim: 'duke' } } */
export function doubtMeant(typed: string, questions: readonly PlanQuestion[], game: Game): PlanAnswers {
  const words = foldText(typed.replace(/[=:,]/g, ' ')).split(' ');
  // The longest name first, since a name may hold spaces.
  for (let length = words.length - 1; length > 0; length--) {
    const seats = seatsMeant(words.slice(0, length), game);
    const [question, ...others] = questions.filter(({ rival }) => rival !== null && seats.includes(rival));
    if (question && others.length === 0)
      return { [question.key]: answerMeant(words.slice(length).join(' '), question, game) };
  }
  throw new CliError(
    forTerminal(`"${typed}" does not name one rival and a role, as "Bia duke" or "seat 2 duke" does.`),
    2,
  );
}
