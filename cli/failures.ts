import { ApiError, ConnectionError, isApiError, isTemporary } from '../clients/sdk/errors.ts';
import { forTerminal } from '../shared/text/terminal.ts';
import { CliError } from './command.ts';

const TRY_LATER = 3;

/** The SDK's errors as the command line reports them. Any other error is given back as it is. */
export function asCliError(error: unknown): unknown {
  if (error instanceof ConnectionError) {
    const hint = 'Check the address (--server), or start a server with "coup serve".';
    return new CliError(`${error.message} ${hint}`, TRY_LATER, { code: 'unreachable' });
  }
  if (!(error instanceof ApiError)) return error;
  const { code, status, problem } = error;
  const message = isApiError(error, 'invalid_token')
    ? 'The server does not accept this token. Sign in again with: coup login --recovery-code CODE'
    : forTerminal(problem.detail);
  const exitCode = isTemporary(error) ? TRY_LATER : status === 400 ? 2 : 1;
  return new CliError(message, exitCode, { code, options: problem.options, plan: problem.plan });
}
