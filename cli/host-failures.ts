import { UnusableData } from '../functions/local/data-folder.ts';
import { WAY_OUT_OF_DAMAGE } from '../functions/local/vet-data.ts';
import { BadSetting } from '../functions/platform/settings.ts';
import { StoreDamaged, StoreUnavailable } from '../functions/platform/store/store.ts';
import { CliError } from './command.ts';

/** What `serve` and `admin` report of settings and data. Any other error is given back as it is. */
export function explainHostFailure(error: unknown, storeFailed: (reason: string) => string): unknown {
  if (error instanceof BadSetting) return new CliError(error.message, 2);
  if (error instanceof UnusableData) return new CliError(error.message);
  if (error instanceof StoreDamaged)
    return new CliError(`The store is damaged (${error.message}). ${WAY_OUT_OF_DAMAGE}`);
  return error instanceof StoreUnavailable ? new CliError(storeFailed(error.message)) : error;
}
