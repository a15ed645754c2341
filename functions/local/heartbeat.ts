import { MINUTE, SECOND } from '../../shared/base/time.ts';
import type { Outage } from '../../shared/match/index.ts';
import { extendOpenDeadlines } from '../games/outage.ts';
import { errorFields } from '../platform/logger.ts';
import type { Services } from '../platform/services.ts';
import type { Key } from '../platform/store/store.ts';

export const HEARTBEAT_KEY: Key = { pk: 'server', sk: 'heartbeat' };

const BEAT_EVERY = 15 * SECOND;
const LONGEST_IGNORED_GAP = 10 * MINUTE;

export interface Beat {
  readonly at: number;
  /** Outages not yet made up for in every game. They are stored first, so that a crash midway loses none. */
  readonly outages: readonly Outage[];
}

export interface Heartbeat {
  /** Resolves once any outage, a suspended machine's too, has been made up for. */
  ready(): Promise<void>;
  stop(): Promise<void>;
}

/** Notes that the server is up, and extends open deadlines when it finds that it was not. */
export async function startHeartbeat(services: Services): Promise<Heartbeat> {
  const { store, now, log } = services;
  let lastBeat = -Infinity;
  let beating: Promise<void> | null = null;

  const save = (data: Beat) => store.put({ ...HEARTBEAT_KEY, kind: 'heartbeat', rev: 1, data });

  async function beatOnce(): Promise<void> {
    const at = now();
    const last = (await store.get<Beat>(HEARTBEAT_KEY))?.data ?? { at, outages: [] };
    const outages = at - last.at > LONGEST_IGNORED_GAP ? [...last.outages, { from: last.at, to: at }] : last.outages;
    await save({ at, outages });
    for (const outage of outages) {
      const games = await extendOpenDeadlines(services, outage);
      log.warn('deadlines extended', { games, seconds: Math.round((outage.to - outage.from) / SECOND) });
    }
    if (outages.length > 0) await save({ at, outages: [] });
    lastBeat = at;
  }

  function beat(): Promise<void> {
    beating ??= beatOnce().finally(() => {
      beating = null;
    });
    return beating;
  }

  const beatQuietly = () => beat().catch((error: unknown) => log.warn('heartbeat failed', errorFields(error)));

  await beat();
  const interval = setInterval(beatQuietly, BEAT_EVERY);
  return {
    ready: () => (now() - lastBeat > LONGEST_IGNORED_GAP ? beat() : Promise.resolve()),
    stop() {
      clearInterval(interval);
      return beatQuietly();
    },
  };
}
