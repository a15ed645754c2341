import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterWaking, isAsleep, wakingBetween } from '../../../shared/base/sleep.ts';
import { DAY, HOUR, MINUTE } from '../../../shared/base/time.ts';
import { findTimeZone } from '../../../shared/base/zones.ts';
import { matchDriver } from '../../support/match-driver.ts';

// The oracle shares nothing with the code under test: offsets in minutes are written out, and it counts minute by minute.
const CHANGES_OF_2027 = {
  'America/New_York': [-300, ['2027-03-14T07:00Z', -240], ['2027-11-07T06:00Z', -300]],
  'Europe/London': [0, ['2027-03-28T01:00Z', 60], ['2027-10-31T01:00Z', 0]],
  'Australia/Lord_Howe': [660, ['2027-04-03T15:00Z', 630], ['2027-10-02T15:30Z', 660]],
  'America/Santiago': [-180, ['2027-04-04T03:00Z', -240], ['2027-09-05T04:00Z', -180]],
  'America/St_Johns': [-210, ['2027-03-14T05:30Z', -150], ['2027-11-07T04:30Z', -210]],
  'Asia/Kolkata': [330],
  'Asia/Kathmandu': [345],
  'Pacific/Kiritimati': [840],
};

function oracle({ timeZone, from, to }) {
  const [january, ...changes] = CHANGES_OF_2027[timeZone];
  const offsets = changes.map(([at, offset]) => ({ at: Date.parse(at), offset }));
  const [bedtime, rising] = [from, to].map((text) => Number(text.slice(0, 2)) * 60 + Number(text.slice(3)));
  const asleep = (time) => {
    const minute = (Math.floor(time / MINUTE) + (offsets.findLast(({ at }) => at <= time)?.offset ?? january)) % 1440;
    return bedtime <= rising ? minute >= bedtime && minute < rising : minute >= bedtime || minute < rising;
  };
  const awakeBetween = (start, finish) => {
    let awake = 0;
    for (let minute = Math.floor(start / MINUTE) * MINUTE; minute < finish; minute += MINUTE) {
      if (!asleep(minute)) awake += Math.min(minute + MINUTE, finish) - Math.max(minute, start);
    }
    return awake;
  };
  return { asleep, awakeBetween };
}

const wallClock = (minutes) => new Date(minutes * MINUTE).toISOString().slice(11, 16);
const stepsOf = (step, min, max) => fc.integer({ min: min / step, max: max / step }).map((count) => count * step);
// Round values put edges on top of each other: a deadline at bedtime, a bedtime in the hour that is skipped.
const roundOrNot = (step, min, max) => fc.oneof(stepsOf(step, min, max), fc.integer({ min, max }));

function situations(timeZone) {
  const changes = CHANGES_OF_2027[timeZone].slice(1).map(([at]) => Date.parse(at));
  return fc
    .record({
      bedtime: fc.oneof(roundOrNot(30, 0, 1440), stepsOf(30, 1320, 1620)),
      length: roundOrNot(30, 0, 720),
      around: fc.constantFrom(...changes, ...changes, Date.parse('2027-06-15T00:00Z')),
      shift: roundOrNot(30 * MINUTE, -2 * DAY, 6 * HOUR),
      clock: fc.oneof(stepsOf(HOUR, HOUR, 2 * DAY), stepsOf(1000, HOUR, 2 * DAY), stepsOf(DAY, DAY, 14 * DAY)),
    })
    .map(({ bedtime, length, around, shift, clock }) => ({
      sleep: { timeZone, from: wallClock(bedtime), to: wallClock(bedtime + length) },
      start: around + shift,
      clock,
    }));
}

test.each(Object.keys(CHANGES_OF_2027))(
  '%s: the waking time before a deadline is the clock, and it is not in sleep',
  (zone) => {
    const property = fc.property(situations(zone), ({ sleep, start, clock }) => {
      const settings = { clock: { turnSeconds: clock / 1000 } };
      const { deadline } = matchDriver({ seats: 2, sleep, settings, now: start }).match.seats[0].timer;
      const { asleep, awakeBetween } = oracle(sleep);
      expect(awakeBetween(start, deadline)).toBe(clock);
      expect(asleep(deadline)).toBe(false);
      expect(wakingBetween(sleep, start, start + clock)).toBe(awakeBetween(start, start + clock));
      expect(isAsleep(sleep, start)).toBe(asleep(start));
    });
    fc.assert(property, { seed: 4, numRuns: 120 });
  },
);

test.each([
  ['an hour that is skipped', 'America/New_York', '02:00', '09:00', '2027-03-14T06:30Z', '2027-03-14T13:30Z'],
  ['a bedtime that comes twice', 'Europe/London', '01:30', '08:00', '2027-10-31T00:15Z', '2027-10-31T08:15Z'],
  ['a midnight that never comes', 'America/Santiago', '00:00', '08:00', '2027-09-05T03:30Z', '2027-09-05T11:30Z'],
  ['a change of half an hour', 'Australia/Lord_Howe', '23:00', '08:00', '2027-10-02T12:00Z', '2027-10-02T21:30Z'],
  ['a clock that runs out at bedtime', 'UTC', '23:00', '08:00', '2027-01-04T22:00Z', '2027-01-05T08:00Z'],
])('one waking hour across %s', (_, timeZone, from, to, start, deadline) => {
  expect(new Date(afterWaking({ timeZone, from, to }, Date.parse(start), HOUR))).toEqual(new Date(deadline));
});

test('zones are found in any letter case, and offsets are not zones', () => {
  const typed = ['america/sao_paulo', 'Asia/Kolkata', 'Mars/Olympus', '+03:00', ''];
  expect(typed.map(findTimeZone)).toEqual(['America/Sao_Paulo', 'Asia/Kolkata', null, null, null]);
});
