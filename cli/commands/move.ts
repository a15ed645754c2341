import { allEvents, type Game, type GameEvent, type Move } from '../../clients/sdk/index.ts';
import { DEFAULT_LOCALE } from '../../shared/base/locale.ts';
import { forTerminal } from '../../shared/text/index.ts';
import { CliError, parseOptions } from '../command.ts';
import { statusLine, storyLines } from '../player/board.ts';
import { AWAITING_ME, fetchMyGames, findGame, GAME_HELP, isGameId, isLink } from '../player/find-game.ts';
import { gameReport } from '../player/game-report.ts';
import { offerLines } from '../player/plan-view.ts';
import { openSession, report, SESSION_HELP, SESSION_OPTIONS, type Session, signedIn } from '../player/session.ts';
import { movesMeant, opensLikeMove, wordsFor } from '../player/typed-move.ts';

export const help = `Usage: coup move [options] [GAME] MOVE...

Answers what a game asks of you. MOVE is in any of the game's languages, in any case, with or without accents.
A role is its name or its card (A, 7, J, Q, K); a player is a name, the start of one, or a seat's number.
${GAME_HELP}

  --game GAME     name the game here, not before the move
  --prompt ID     answer this prompt only, so that a script never answers a later one by mistake
${SESSION_HELP}

Examples:
  coup move tax
  coup move steal Bia
  coup move 4k7w extorsão 2
  coup move block capitão
  coup move keep duke 7`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    ...SESSION_OPTIONS,
    game: { type: 'string' },
    prompt: { type: 'string' },
  });
  const asked = openSession(values);
  const words = [...positionals];
  const named = values.game ?? ((await namesGame(asked, words)) ? words.shift() : undefined);
  const typed = words.join(' ').trim();
  if (!typed) throw new CliError('Say which move. "coup show" lists those open to you.', 2);

  const { session, game: before } = await findGame(asked, named, AWAITING_ME);
  const { client, locale } = signedIn(session);
  const prompt = before.you?.prompt;
  if (!prompt || (values.prompt ?? prompt.id) !== prompt.id) {
    const what = prompt ? 'That prompt is not open' : 'Nothing is asked of you';
    throw new CliError(`${what}. ${statusLine(before, DEFAULT_LOCALE)}.`, 1, { code: 'prompt_closed' });
  }
  const game = await client.makeMove(before.id, { promptId: prompt.id, move: theMove(typed, before, prompt.options) });
  if (session.json) return report(session, game, []);

  const events: GameEvent[] = [];
  for await (const event of allEvents(client, game.id, { after: before.version }))
    if (event.seq <= game.version) events.push(event);
  const lines = gameReport(game, locale, storyLines(game, events, locale));
  return report(session, game, [...lines, ...(await offerLines(session, game))]);
}

/** Whether the first word is a game and not the start of the move. */
async function namesGame(session: Session, [first = '', ...rest]: readonly string[]): Promise<boolean> {
  if (isGameId(first) || isLink(first)) return true;
  if (rest.length === 0 || opensLikeMove(first)) return false;
  if (opensLikeMove(rest[0] ?? '') && first.length > 3) return true;
  const games = await fetchMyGames(signedIn(session), { status: 'active' });
  return games.some(({ id }) => id.startsWith(first.toLowerCase()));
}

function theMove(typed: string, game: Game, options: readonly Move[]): Move {
  const [move, ...others] = movesMeant(typed, game, options);
  if (move && others.length === 0) return move;
  const choices = move ? [move, ...others] : options;
  const lines = [
    move ? `"${typed}" could be more than one move. Say which:` : `"${typed}" is not one of your moves now. They are:`,
    ...choices.map((choice) => `  ${wordsFor(choice, game)}`),
  ];
  const code = move ? 'ambiguous_move' : 'illegal_move';
  throw new CliError(lines.map(forTerminal).join('\n'), move ? 2 : 1, { code, options: choices });
}
