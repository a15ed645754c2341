export const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Flat values only, so that no state, body or token gets into a log line by accident. */
export type LogFields = Readonly<Record<string, string | number | boolean | undefined>>;

export type Logger = Readonly<Record<Exclude<LogLevel, 'silent'>, (message: string, fields?: LogFields) => void>>;

export interface LoggerOptions {
  readonly level: LogLevel;
  readonly write?: (line: string) => void;
  /** Fields for every line, asked for as each is written. */
  readonly common?: () => LogFields;
}

/** One JSON object a line. */
export function createLogger({
  level,
  common,
  write = (line) => process.stdout.write(`${line}\n`),
}: LoggerOptions): Logger {
  const at = (own: LogLevel) => (message: string, fields?: LogFields) => {
    if (LOG_LEVELS.indexOf(own) < LOG_LEVELS.indexOf(level)) return;
    write(JSON.stringify({ time: new Date().toISOString(), level: own, message, ...common?.(), ...fields }));
  };
  return { info: at('info'), warn: at('warn'), error: at('error') };
}

export function errorFields(error: unknown): LogFields {
  if (!(error instanceof Error)) return { error: typeof error };
  // A JSON syntax error quotes the text that it choked on, which may be a stored game.
  const message = error instanceof SyntaxError ? 'unreadable JSON' : error.message;
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  return { error: `${error.name}: ${message}`, stack: frames?.slice(0, 8).join('\n') };
}
