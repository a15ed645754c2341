import { awaitsMe } from '../../shared/protocol/awaiting.ts';
import { wantsPlan } from '../../shared/protocol/plan-form.ts';
import { parseOptions } from '../command.ts';
import { atMost } from '../options.ts';
import { ANY_OPEN, fetchMyGames } from '../player/find-game.ts';
import { gameLine } from '../player/game-report.ts';
import { openSession, report, SESSION_HELP, SESSION_OPTIONS, signedIn } from '../player/session.ts';
import { bold } from '../player/style.ts';
import { WORDS } from '../player/words.ts';

export const help = `Usage: coup games [options]

Lists your open games, the nearest deadline first. A * marks those that wait for you.

  --awaiting      only the games that wait for you
  --all           ended games too
  --public        the newest public games with a free seat, in place of yours
${SESSION_HELP}

Examples:
  coup games
  coup games --awaiting --json`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    ...SESSION_OPTIONS,
    awaiting: { type: 'boolean', default: false },
    all: { type: 'boolean', default: false },
    public: { type: 'boolean', default: false },
  });
  atMost(positionals, 0);
  const session = openSession(values);
  const listed = values.public
    ? (await session.client.listPublicGames({ limit: 50 })).games
    : await fetchMyGames(signedIn(session), { status: values.all ? undefined : 'active' });
  // Filtered here, since each game's view is fresher than the server's list of those that wait.
  const games = listed.filter((game) => !values.awaiting || awaitsMe(game));
  const offersPlans = !session.json && games.some(wantsPlan) && (await session.client.getProfile()).offerPlans;
  const lines = games.map((game) => {
    const line = gameLine(game, session.locale);
    if (game.you?.prompt?.orderAt) return `  ${line}  [${WORDS[session.locale].orderWillAnswer}]`;
    if (offersPlans && wantsPlan(game)) return `  ${line}  [${WORDS[session.locale].plan.needed}]`;
    return awaitsMe(game) ? bold(`* ${line}`) : `  ${line}`;
  });
  const none = values.public || values.awaiting ? 'There is no such game now.' : ANY_OPEN.none;
  return report(session, { games }, lines.length > 0 ? lines : [none]);
}
