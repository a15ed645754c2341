import { forTerminal } from '../../shared/text/index.ts';
import { parseOptions } from '../command.ts';
import { atMost } from '../options.ts';
import { ANY_OPEN, AWAITING_ME, findGame, GAME_HELP } from '../player/find-game.ts';
import { gameReport } from '../player/game-report.ts';
import { offerLines } from '../player/plan-view.ts';
import { openSession, report, SESSION_HELP, SESSION_OPTIONS } from '../player/session.ts';

export const help = `Usage: coup show [options] [GAME]

Shows the table, what happened since your last move, and the moves open to you.
${GAME_HELP}

  --log           tell the game from its start, with what each player has claimed and proved
${SESSION_HELP}

Examples:
  coup show
  coup show 4k7w --log`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, { ...SESSION_OPTIONS, log: { type: 'boolean', default: false } });
  atMost(positionals, 1);
  const { session, game, inviteCode } = await findGame(openSession(values), positionals[0], AWAITING_ME, ANY_OPEN);
  const { client, locale, json } = session;
  if (json || game.status === 'lobby') return report(session, game, gameReport(game, locale));

  const { lines, omitted, records } = await client.catchUp(game.id, {
    inviteCode,
    locale,
    after: values.log ? 0 : undefined,
  });
  const news = [
    ...(omitted > 0 ? ['…'] : []),
    ...lines.filter(({ seq }) => seq <= game.version).map(({ text }) => text),
    ...(values.log ? ['', ...records.map(({ text }) => text)] : []),
  ];
  return report(session, game, [
    ...gameReport(game, locale, news.map(forTerminal)),
    ...(await offerLines(session, game)),
  ]);
}
