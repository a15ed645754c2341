import { MINUTE, SECOND } from '../../shared/base/time.ts';

/** The chance of each fault, for one store call or one message, in ordinary weather. */
const CHANCES = {
  throttled: 0.008,
  timedOut: 0.002,
  landedAfterTimeOut: 0.003,
  failedAfterWriting: 0.006,
  repeatedBySdk: 0.004,
  stalled: 0.003,
  workerDied: 0.002,
  apiDied: 0.0005,
  indexLagged: 0.15,
  messageDropped: 0.03,
  messageDoubled: 0.1,
  messageDelayed: 0.05,
  queueRefused: 0.02,
  answerLost: 0.02,
  endpointFailed: 0.015,
  endpointHung: 0.005,
};

/** Faults come in bursts: this share of all minutes has several times as many. */
const STORMY_MINUTES = 0.05;
const STORM_FACTOR = 6;

export const MAX_CLOCK_SKEW = 3 * SECOND;
export const MAX_STALL = 40 * SECOND;

/** Decides when things go wrong, and counts them. */
export function createFaults({ timeline, random }) {
  const counts = Object.fromEntries(Object.keys(CHANCES).map((name) => [name, 0]));
  let minute = 0;
  let factor = 1;
  return {
    counts,
    strikes(name: keyof typeof CHANCES): boolean {
      if (Math.floor(timeline.now / MINUTE) !== minute) {
        minute = Math.floor(timeline.now / MINUTE);
        factor = random.happens(STORMY_MINUTES) ? STORM_FACTOR : 1;
      }
      const struck = random.happens(CHANCES[name] * factor);
      if (struck) counts[name]++;
      return struck;
    },
  };
}
