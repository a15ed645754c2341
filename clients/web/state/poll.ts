import { isApiError } from '../../sdk/index.ts';
import { cell } from './cell.ts';

export const offline = cell(false);

/** `held`: the server kept the request until something changed, so the next may follow at once. */
export type Probe = (signal: AbortSignal) => Promise<'changed' | 'same' | 'held'>;

export interface PollSettings {
  /** The pause after a change, in milliseconds. It grows towards `slowest` while nothing changes. */
  readonly fastest: number;
  readonly slowest: number;
  /** Told of a failure that trying again cannot mend. Polling stops. */
  readonly onRefusal?: (error: unknown) => void;
}

export interface Poller {
  /** Looks now, and soon again. */
  nudge(): void;
  stop(): void;
}

const BACKOFF = 1.5;
const SLOWEST_RETRY = 15_000;

/** Looks again and again while the tab is visible, and rests while it is hidden. */
export function poll(look: Probe, { fastest, slowest, onRefusal }: PollSettings): Poller {
  let round = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function run(signal: AbortSignal, pause: number, failures: number): Promise<void> {
    const again = (wait: number, nextPause: number, failed: number) => {
      if (!signal.aborted && !document.hidden) timer = setTimeout(() => run(signal, nextPause, failed), wait);
    };
    try {
      const found = await look(signal);
      offline.set(false);
      const wait = found === 'same' ? Math.min(pause * BACKOFF, slowest) : fastest;
      again(found === 'held' ? 0 : wait, wait, 0);
    } catch (error) {
      if (signal.aborted) return;
      if (isApiError(error) && error.status < 500 && error.status !== 429) return onRefusal?.(error);
      const asked = isApiError(error) ? (error.retryAfterSeconds ?? 0) * 1000 : 0;
      if (!isApiError(error) || error.status >= 500) offline.set(true);
      again(Math.max(asked, Math.min(1000 * 2 ** failures, SLOWEST_RETRY)), pause, failures + 1);
    }
  }

  function rest() {
    round.abort();
    clearTimeout(timer);
  }
  function nudge() {
    rest();
    round = new AbortController();
    void run(round.signal, fastest, 0);
  }
  const onChange = () => (document.hidden ? rest() : nudge());
  document.addEventListener('visibilitychange', onChange);
  addEventListener('online', onChange);
  nudge();
  return {
    nudge,
    stop() {
      rest();
      document.removeEventListener('visibilitychange', onChange);
      removeEventListener('online', onChange);
    },
  };
}
