import type { Profile } from '../../clients/sdk/index.ts';
import { HOUR, toTimestamp } from '../../shared/base/time.ts';
import { gamesCutShort } from '../../shared/protocol/game-time.ts';
import { foldText, formatDeadline, forTerminal } from '../../shared/text/index.ts';
import { type MomentContext, parseMoment, splitSpan } from '../../shared/text/typed-moment.ts';
import { CliError, parseOptions } from '../command.ts';
import { converse, DIALOGUE_HELP, DIALOGUE_OPTIONS, isInteractive } from '../player/dialogue.ts';
import { fetchMyGames, findGame } from '../player/find-game.ts';
import { gameLine } from '../player/game-report.ts';
import {
  localTimeZone,
  openSession,
  report,
  SESSION_HELP,
  SESSION_OPTIONS,
  type Session,
  signedIn,
} from '../player/session.ts';
import { typedInAnyLanguage, WORDS } from '../player/words.ts';

export const help = `Usage: coup away [options] [[from] WHEN to] [WHEN]

Takes a holiday from all your games, those that start meanwhile too. Each pauses your clocks for as long as its
bank of time away lasts. With no WHEN it shows your holiday, and at a terminal asks for one.
WHEN is a length (5d, 2 weeks) or a day (tomorrow, friday, 4 jan, 2027-01-04), with a time if you like (18:00),
on this machine's clock. The last day counts whole.

  --from WHEN     the start (default: now)
  --until WHEN    the end
  --pass          while you are away, pass whatever does not involve you
  --end           end or cancel the holiday
  --game GAME     pause this game alone, from now; with --end, come back to it
${DIALOGUE_HELP}
${SESSION_HELP}

Examples:
  coup away 5d --pass
  coup away from 2 jan to 9 jan
  coup away até sexta 18h
  coup away --end`;

const LAST_MOMENT = Date.UTC(3000, 0);

interface Span {
  readonly from: number | undefined;
  readonly until: number;
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    ...SESSION_OPTIONS,
    ...DIALOGUE_OPTIONS,
    from: { type: 'string' },
    until: { type: 'string' },
    pass: { type: 'boolean', default: false },
    end: { type: 'boolean', default: false },
    game: { type: 'string' },
  });
  const typed = splitSpan(positionals.join(' '));
  if ((typed.from && values.from) || (typed.until && values.until))
    throw new CliError('Give the start and the end once each.', 2);
  const [from, until] = [values.from ?? typed.from, values.until ?? typed.until];
  const isAsked = Boolean(from || until || values.pass || positionals.length > 0);
  if (values.end && isAsked) throw new CliError('--end takes no dates, and no --pass.', 2);
  const session = signedIn(openSession(values));
  const span = isAsked ? spanOf(from, until, session) : null;

  if (values.game !== undefined) {
    if (span?.from || values.pass)
      throw new CliError('--game pauses from now, and has no --pass: see "coup orders".', 2);
    if (!span && !values.end) throw new CliError('Say for how long, such as 2d, or --end.', 2);
    return pauseGame(session, values.game, span);
  }
  const { client } = session;
  const profile = await (span
    ? setHoliday(session, span, values.pass)
    : values.end
      ? client.endHoliday()
      : client.getProfile());
  const lines = await holidayLines(session, profile);
  if (!span && !values.end && !profile.away && isInteractive(values)) return askForHoliday(session, lines);
  const hint = span && !values.pass ? [WORDS[session.locale].holiday.passHint] : [];
  return report(session, profile, [...lines, ...hint]);
}

function spanOf(from: string | undefined, until: string, { locale }: Session): Span {
  const now = Date.now();
  function read(text: string, after: number, edge: MomentContext['edge']): number {
    const moment = parseMoment(text, { timeZone: localTimeZone() ?? 'UTC', locale, now, after, edge });
    if (moment !== null && moment < LAST_MOMENT) return moment;
    const fault = text ? `"${forTerminal(text)}" is not a clear date or length of time` : 'Say until when';
    throw new CliError(`${fault}. Try 5d, friday, "4 jan 18:00" or 2027-01-04.`, 2);
  }
  const start = from === undefined ? now : Math.max(now, read(from, now, 'start'));
  const end = read(until, start, 'end');
  if (end <= start) throw new CliError('The end must come after the start, and be in the future.', 2);
  return { from: start > now ? start : undefined, until: end };
}

const setHoliday = ({ client }: Session, { from, until }: Span, passWhenNotInvolved: boolean) =>
  client.setHoliday({
    from: from === undefined ? undefined : toTimestamp(from),
    until: toTimestamp(until),
    passWhenNotInvolved,
  });

const momentIn = ({ locale }: Session, at: string) =>
  formatDeadline(at, { locale, timeZone: localTimeZone(), now: Date.now() });

async function holidayLines(session: Session, { away }: Profile): Promise<string[]> {
  const words = WORDS[session.locale].holiday;
  if (!away || session.json) return [words.none];
  const [from, until, now] = [Date.parse(away.from), Date.parse(away.until), Date.now()];
  const short = gamesCutShort(await fetchMyGames(session, { status: 'active' }), from, until, now);
  const end = momentIn(session, away.until);
  return [
    from > now ? words.ahead(momentIn(session, away.from), end) : words.underWay(end),
    words.bank,
    ...(away.passWhenNotInvolved ? [words.passing] : []),
    ...(short.length > 0 ? [words.cutShort, ...short.map((game) => `  ${gameLine(game, session.locale)}`)] : []),
  ];
}

function askForHoliday(session: Session, opening: readonly string[]): Promise<number> {
  const words = WORDS[session.locale].holiday;
  let span: Span | null = null;
  return converse([...opening, words.askWhen], async (text) => {
    if (span) {
      const passes = typedInAnyLanguage(({ yes }) => yes).includes(foldText(text));
      return { lines: await holidayLines(session, await setHoliday(session, span, passes)), isDone: true };
    }
    if (text === '') return { lines: [], isDone: true };
    const { from, until } = splitSpan(text);
    span = spanOf(from, until, session);
    return { lines: [words.askPass], isDone: false };
  });
}

/** With no span, it ends the pause. */
async function pauseGame(asked: Session, named: string, span: Span | null): Promise<number> {
  const found = await findGame(asked, named);
  const session = signedIn(found.session);
  const { id } = found.game;
  const game = await (span
    ? session.client.goAway(id, { hours: Math.ceil((span.until - Date.now()) / HOUR) })
    : session.client.comeBack(id));
  const until = game.seats[game.you?.seat ?? -1]?.awayUntil;
  const words = WORDS[session.locale].holiday;
  return report(session, game, [until ? words.paused(momentIn(session, until)) : words.back]);
}
