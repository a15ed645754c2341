import { type Client, createClient } from '../../clients/sdk/index.ts';
import { DEFAULT_LOCALE, LOCALES, type Locale, matchLocale } from '../../shared/base/locale.ts';
import { forTerminal } from '../../shared/text/index.ts';
import { CliError } from '../command.ts';
import { readLogins } from './logins.ts';

const LOCAL_SERVER = 'http://127.0.0.1:8787';

export const SESSION_OPTIONS = {
  server: { type: 'string' },
  locale: { type: 'string' },
  json: { type: 'boolean', default: false },
} as const;

export const SESSION_HELP = `  --server URL    the server (default: COUP_SERVER, or else the last one that you signed in to)
  --locale NAME   the language of the game: ${LOCALES.join(' or ')} (default: from LANG)
  --json          print JSON`;

export interface SessionValues {
  readonly server?: string;
  readonly locale?: string;
  readonly json: boolean;
}

/** Whom a command talks to, as whom, and how it answers. */
export interface Session {
  readonly server: string;
  readonly client: Client;
  readonly signedIn: boolean;
  readonly locale: Locale;
  readonly json: boolean;
}

/** The origin of a typed address. Without a scheme, a host with a port or a numeric one is taken for plain HTTP. */
export function serverAddress(typed: string): string {
  const text = typed.trim();
  const isPlain = /^(localhost|[\d.]+|\[[\da-f:]+\]|[^/]+:\d+)(\/|$)/i.test(text);
  const address = text.includes('://') ? text : `${isPlain ? 'http' : 'https'}://${text}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new CliError(`"${forTerminal(typed)}" is not a server's address, such as https://coup.example.org.`, 2);
}

export function chosenLocale(typed: string | undefined): Locale {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  if (typed === undefined) return matchLocale(LC_ALL || LC_MESSAGES || LANG) ?? DEFAULT_LOCALE;
  const locale = matchLocale(typed);
  if (!locale) throw new CliError(`--locale takes ${LOCALES.join(' or ')}.`, 2);
  return locale;
}

export function localTimeZone(): string | undefined {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone === 'Etc/Unknown' ? undefined : timeZone;
}

export function checkedToken(text: string, source: string): string {
  const token = text.trim().replace(/^Bearer\s+/i, '');
  if (/^[\w.~+/=-]+$/.test(token)) return token;
  throw new CliError(`${source} does not hold a token. Copy it again, whole and with nothing around it.`, 2);
}

export function openSession(values: SessionValues): Session {
  const { COUP_SERVER, COUP_TOKEN } = process.env;
  const server = serverAddress(values.server ?? (COUP_SERVER || readLogins().server || LOCAL_SERVER));
  const session = { server, locale: chosenLocale(values.locale), json: values.json };
  return withToken(session, COUP_TOKEN ? checkedToken(COUP_TOKEN, 'COUP_TOKEN') : savedToken(server));
}

/** The same session at the server that a link names. It carries only a token saved for that server. */
export function atServer(session: Session, server: string): Session {
  return server === session.server ? session : withToken({ ...session, server }, savedToken(server));
}

export function withToken(session: Omit<Session, 'client' | 'signedIn'>, token: string | undefined): Session {
  return { ...session, signedIn: token !== undefined, client: createClient({ baseUrl: session.server, token }) };
}

function savedToken(server: string): string | undefined {
  const token = readLogins().logins[server]?.token;
  return token === undefined ? undefined : checkedToken(token, 'Your file of logins');
}

export function signedIn(session: Session): Session {
  if (session.signedIn) return session;
  const { server } = session;
  const command = `coup login NAME${server === LOCAL_SERVER ? '' : ` --server ${server}`}`;
  throw new CliError(`You are not signed in to ${server}. Run: ${command}`, 1, { code: 'unauthenticated' });
}

/** Prints a command's result: the data with `--json`, and the lines without. */
export function report(session: Pick<Session, 'json'>, data: unknown, lines: readonly string[]): number {
  console.log(session.json ? JSON.stringify(data) : lines.join('\n'));
  return 0;
}
