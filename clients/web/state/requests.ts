import { useEffect, useRef, useState } from 'preact/hooks';
import { ConnectionError, isApiError } from '../../sdk/index.ts';
import { problemsText as t } from '../text/phrases.ts';

/** A failure whose message is already in the player's language. */
export class Explained extends Error {}

/** A failure in words. A code that has none here keeps the server's. */
export function explain(error: unknown): string {
  if (error instanceof Explained) return error.message;
  if (!isApiError(error)) return t(error instanceof ConnectionError ? 'connection' : 'unknown');
  return t.has(error.code) ? t(error.code, { detail: error.message }) : error.message;
}

export interface Loaded<Data> {
  readonly data?: Data;
  readonly error?: unknown;
  reload(): void;
}

/** Loads again when `keys` change, and shows the earlier data meanwhile. */
export function useLoad<Data>(load: () => Promise<Data>, keys: readonly unknown[] = []): Loaded<Data> {
  const [state, setState] = useState<{ data?: Data; error?: unknown }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data }),
      (error) => wanted && setState((earlier) => ({ ...earlier, error })),
    );
    return () => {
      wanted = false;
    };
  }, [round, ...keys]);
  return { ...state, reload: () => setRound((count) => count + 1) };
}

export interface ActionState {
  readonly busy: boolean;
  /** Why the last attempt failed, in words. */
  readonly failure: string | null;
  /** Does nothing while earlier work is under way, so that a double tap acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): ActionState {
  const working = useRef(false);
  const [state, setState] = useState({ busy: false, failure: null as string | null });
  return {
    ...state,
    async run(work) {
      if (working.current) return;
      working.current = true;
      setState({ busy: true, failure: null });
      const failure = await work().then(() => null, explain);
      working.current = false;
      setState({ busy: false, failure });
    },
  };
}
