// The local server's time. It follows the machine's clock, but not through a jump that the machine's uptime does not
// bear out: such a clock is usually put right within moments, and a time-out or a deletion could not be taken back.
import { uptime as systemUptime } from 'node:os';
import { DAY, MINUTE, SECOND, toTimestamp } from '../../shared/base/time.ts';
import type { Logger } from '../platform/logger.ts';
import { UnusableData } from './data-folder.ts';

/** Before this program was written. A machine that has lost its clock starts in 1970, 2000 or thereabouts. */
export const EARLIEST_TIME = Date.parse('2025-01-01T00:00:00Z');
/** A clock that keeps to its new time for this long is believed. */
export const PATIENCE = 5 * MINUTE;
const SMALL_STEP = 5 * SECOND;
/** At start-up nothing tells an outage from a jump but its length. */
const LONGEST_LIKELY_OUTAGE = 180 * DAY;

export interface ClockSources {
  readonly wall: () => number;
  /** Milliseconds from any fixed moment. Setting the clock does not change it, and a suspension counts. */
  readonly uptime: () => number;
}

/** The process's own timer is precise, but stops while the machine sleeps. The system's uptime is coarse, and does not. */
export function machineUptime(): () => number {
  const lead = () => systemUptime() * SECOND - performance.now();
  const leadAtStart = lead();
  let slept = 0;
  return () => {
    const gained = lead() - leadAtStart;
    if (gained > slept + 2 * SECOND) slept = gained;
    return performance.now() + slept;
  };
}

export interface SteadyClock {
  readonly now: () => number;
  /** At start-up, with the last moment at which the server was up. It throws if there is no time to go by. */
  resume(lastUp: number | undefined): void;
}

export function steadyClock({ wall, uptime }: ClockSources, log: Logger): SteadyClock {
  let anchor = { time: wall(), uptime: uptime() };
  /** The machine's clock differs from ours by `offset`, and has done so since the uptime `since`. */
  let doubt: { offset: number; since: number } | null = null;
  /** We go on from when the server stopped, so the true time is later than ours by an outage. */
  let resumed = false;

  function believes(told: number, offset: number, up: number): boolean {
    if (told < EARLIEST_TIME) return false;
    if (offset >= -SMALL_STEP && offset <= (resumed ? LONGEST_LIKELY_OUTAGE : SMALL_STEP)) return true;
    return doubt !== null && Math.abs(offset - doubt.offset) <= SMALL_STEP && up - doubt.since >= PATIENCE;
  }

  function reckon(told: number): number {
    const up = uptime();
    const reckoned = anchor.time + Math.round(up - anchor.uptime);
    const offset = told - reckoned;
    const times = () => ({ clock: toTimestamp(told), reckoned: toTimestamp(reckoned) });
    if (believes(told, offset, up)) {
      if (doubt) log.warn('clock believed again', times());
      anchor = { time: told, uptime: up };
      doubt = null;
      resumed = false;
      return told;
    }
    if (!doubt || Math.abs(offset - doubt.offset) > SMALL_STEP) {
      log.warn('clock jumped, and is not followed for now', times());
      doubt = { offset, since: up };
    }
    return reckoned;
  }

  return {
    now() {
      const told = wall();
      // Asking the uptime is a system call, and this is asked many times for each request.
      return !doubt && told >= anchor.time && told < anchor.time + SECOND ? told : reckon(told);
    },

    resume(lastUp) {
      const told = wall();
      resumed = lastUp !== undefined && lastUp >= EARLIEST_TIME;
      if (!resumed && told < EARLIEST_TIME) {
        throw new UnusableData(`This machine's clock says ${toTimestamp(told)}. Set it, and start again.`);
      }
      anchor = { time: (resumed && lastUp) || told, uptime: uptime() };
      reckon(told);
    },
  };
}
