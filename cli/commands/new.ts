import { MAX_SEATS, MIN_SEATS } from '../../shared/engine/index.ts';
import {
  MAX_CLOCK_SECONDS,
  MIN_CLOCK_SECONDS,
  PACE_NAMES,
  resolveSettings,
  typicalDays,
} from '../../shared/match/settings.ts';
import { parseDuration } from '../../shared/text/index.ts';
import { CliError, parseOptions } from '../command.ts';
import {
  atMost,
  BOT_OPTIONS,
  chosenBots,
  chosenRules,
  LEVEL_HELP,
  oneOf,
  RULE_OPTIONS,
  RULES_HELP,
  wholeNumber,
} from '../options.ts';
import { gameReport } from '../player/game-report.ts';
import { openSession, report, SESSION_HELP, SESSION_OPTIONS, signedIn } from '../player/session.ts';

export const help = `Usage: coup new [options]

Creates a game with you as its host, and prints the link that invites others.

  --pace NAME     live, daily (default) or relaxed. For a turn and for an answer, live gives 90 s and 45 s,
                  daily 24 and 20 waking hours, and relaxed 72 and 48. Five people who plan ahead finish
                  in about ${typicalDays('daily', 5).withPlans} days at daily, and ${typicalDays('relaxed', 5).withPlans} at relaxed
  --turn TIME     the time for a turn, such as 12h, 2d or 90s; from an hour up, sleep is not counted
  --response TIME the time for every other answer
  --players N     the most seats, from 2 to 10 (default: 6)
  --public        list the game, so that anyone may join
  --unrated       leave ratings as they are
${RULES_HELP}
  --bots N        add N bots
${LEVEL_HELP}
  --start         start at once, against the bots
${SESSION_HELP}

Examples:
  coup new
  coup new --turn 2d --response 12h --rules official
  coup new --bots 2 --level hard --start`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    ...SESSION_OPTIONS,
    ...RULE_OPTIONS,
    ...BOT_OPTIONS,
    pace: { type: 'string', default: 'daily' },
    turn: { type: 'string' },
    response: { type: 'string' },
    players: { type: 'string' },
    public: { type: 'boolean', default: false },
    unrated: { type: 'boolean', default: false },
    start: { type: 'boolean', default: false },
  });
  atMost(positionals, 0);
  const bots = chosenBots(values);
  if (values.start && bots.length === 0) throw new CliError('--start needs opponents: add --bots N.', 2);
  const fewest = Math.max(MIN_SEATS, bots.length + 1);
  const players = values.players ?? String(Math.max(fewest, resolveSettings().maxPlayers));
  const request = {
    rules: chosenRules(values),
    pace: oneOf('--pace', values.pace, PACE_NAMES),
    clock: { turnSeconds: seconds('--turn', values.turn), responseSeconds: seconds('--response', values.response) },
    maxPlayers: wholeNumber('--players', players, fewest, MAX_SEATS),
    visibility: values.public ? 'public' : 'private',
    rated: !values.unrated,
  } as const;

  const session = signedIn(openSession(values));
  let game = await session.client.createGame(request);
  for (const level of bots) game = await session.client.addBot(game.id, { level });
  if (values.start) game = await session.client.startGame(game.id);
  return report(session, game, gameReport(game, session.locale));
}

function seconds(option: string, typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  // "--turn 24" is as likely to mean hours as seconds.
  const time = /^[\s\d]+$/.test(typed) ? null : parseDuration(typed);
  if (time !== null && time >= MIN_CLOCK_SECONDS && time <= MAX_CLOCK_SECONDS) return time;
  throw new CliError(`${option} takes a time with its unit, from 2s to 14d: 90s, 30m, 12h or 2d, say.`, 2);
}
