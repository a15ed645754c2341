import { DAY, SECOND } from '../../shared/base/time.ts';
import type { Outage } from '../../shared/match/index.ts';
import { MAX_CLOCK_SKEW } from '../games/change-game.ts';
import { extendOpenDeadlines } from '../games/outage.ts';
import { errorFields } from '../platform/logger.ts';
import type { Services } from '../platform/services.ts';
import type { Key, Store } from '../platform/store/store.ts';
import { EARLIEST_TIME } from './steady-clock.ts';

export const HEARTBEAT_KEY: Key = { pk: 'server', sk: 'heartbeat' };

const BEAT_EVERY = 5 * SECOND;
/** At start-up, a gap of one beat may only mean that another server is running. Later, a beat may be a little late. */
const LONGEST_IGNORED_GAP = { atStart: BEAT_EVERY + SECOND, running: 3 * BEAT_EVERY };
/** An outage longer than this may be a wrong clock, and is taken for one for as long again. */
const LEAP = 7 * DAY;

export interface Beat {
  readonly at: number;
  /** Outages not yet made up for in every game. They are stored first, so that a crash midway loses none. */
  readonly outages: readonly Outage[];
  /** A recent outage that may not have been one. What expired in it is not deleted yet. */
  readonly leap?: Outage | undefined;
  /** No beat is to follow this one. A server that was killed could not say so. */
  readonly stopped?: true;
}

export const seemsRunning = (beat: Beat, now: number) =>
  !beat.stopped && Math.abs(now - beat.at) <= LONGEST_IGNORED_GAP.running;

export const saveBeat = (store: Store, data: Beat) => store.put({ ...HEARTBEAT_KEY, kind: 'heartbeat', rev: 1, data });

function beatAfter(last: Beat, at: number, ignoredGap: number): Beat {
  const gap = at - last.at;
  // An outage of no length gives no time, but still brings back the games whose clocks ran ahead.
  if (gap < -MAX_CLOCK_SKEW) return { at, outages: [{ from: at, to: at }] };
  const earlier = last.leap && at < last.leap.to + LEAP ? last.leap : undefined;
  return {
    at,
    outages: gap > ignoredGap ? [...last.outages, { from: last.at, to: at }] : last.outages,
    leap: gap > LEAP ? { from: last.leap?.from ?? last.at, to: at } : earlier,
  };
}

/** Notes that the server is up, and extends open deadlines when it finds that it was not. */
export class Heartbeat {
  readonly #services: Services;
  #last: Beat | undefined;
  #beating: Promise<void> | null = null;
  #failing = false;
  #stopping = false;
  #interval: NodeJS.Timeout | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  async start(): Promise<void> {
    await this.#beat();
    this.#interval = setInterval(() => this.#beatQuietly(), BEAT_EVERY);
  }

  async stop(): Promise<void> {
    clearInterval(this.#interval);
    await this.#beating?.catch(() => {});
    this.#stopping = true;
    await this.#beatQuietly();
  }

  /** Resolves once any outage, a suspended machine's too, has been made up for. It fails if the store does. */
  caughtUp(): Promise<void> {
    const gap = this.#services.now() - (this.#last?.at ?? -Infinity);
    return gap > LONGEST_IGNORED_GAP.running || gap < -MAX_CLOCK_SKEW ? this.#beat() : Promise.resolve();
  }

  /** The same for a request, which may only want to read, and so does not wait for a store that takes no writes. */
  async caughtUpIfAble(): Promise<void> {
    if (!this.#failing) await this.caughtUp().catch(() => {});
  }

  /** Up to this moment, what has expired has surely done so. */
  get surelyPast(): number {
    return this.#last?.leap?.from ?? this.#last?.at ?? 0;
  }

  /** Whether this moment has passed only by a leap that may yet be put right. */
  wasLeaptOver(time: number): boolean {
    const leap = this.#last?.leap;
    return leap !== undefined && time > leap.from && time <= leap.to;
  }

  #beat(): Promise<void> {
    this.#beating ??= this.#beatOnce().finally(() => {
      this.#beating = null;
    });
    return this.#beating;
  }

  #beatQuietly(): Promise<void> {
    return this.#beat().catch((error: unknown) => {
      this.#failing = true;
      this.#services.log.warn('heartbeat failed', errorFields(error));
    });
  }

  async #beatOnce(): Promise<void> {
    const { store, now, log } = this.#services;
    const save = (beat: Beat) => saveBeat(store, this.#stopping ? { ...beat, stopped: true } : beat);
    const stored = (await store.get<Beat>(HEARTBEAT_KEY))?.data;
    const ignoredGap = LONGEST_IGNORED_GAP[this.#last ? 'running' : 'atStart'];
    let beat = stored && stored.at >= EARLIEST_TIME ? beatAfter(stored, now(), ignoredGap) : { at: now(), outages: [] };
    await save(beat);
    const began = performance.now();
    for (const outage of beat.outages) {
      const games = await extendOpenDeadlines(this.#services, outage);
      const seconds = Math.round((outage.to - outage.from) / SECOND);
      if (games > 0) log.warn(seconds > 0 ? 'deadlines extended' : 'deadlines brought back', { games, seconds });
    }
    if (beat.outages.length > 0) {
      // Or the time that this took would be the next outage, and so on for ever.
      beat = { ...beat, at: Math.min(now(), beat.at + Math.round(performance.now() - began)), outages: [] };
      await save(beat);
    }
    this.#last = beat;
    this.#failing = false;
  }
}
