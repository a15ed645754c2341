import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { isAsleep } from '../../../shared/base/sleep.ts';
import { DAY, HOUR, MINUTE, toTimestamp } from '../../../shared/base/time.ts';
import { waitingSeats } from '../../../shared/engine/index.ts';
import * as matches from '../../../shared/match/index.ts';
import { matchDriver } from '../../support/match-driver.ts';
import { RULE_MIXES, randomOption, seededRandom } from '../../support/random-games.ts';

const longNights = (timeZone) => ({ timeZone, from: '20:00', to: '08:00' });
const ZONES = ['Pacific/Kiritimati', 'America/Santiago', 'Asia/Kathmandu', 'Europe/London'];

/** One of the things that a player may do to a clock. */
function meddle(game, seat, random) {
  const [{ playerId, name }, by] = [game.match.seats[seat], (seat + 1) % game.match.seats.length];
  const gift = { giftId: `${random.next()}`, by, seat, duration: (1 + random.pick(48)) * HOUR };
  random.oneOf([
    () => game.run(seat, (change) => matches.goAway(change, seat, (1 + random.pick(48)) * HOUR)),
    () => game.run(seat, (change) => matches.comeBack(change, seat)),
    () => game.run(by, (change) => matches.giveTime(change, gift)),
    () =>
      game.run(seat, (change) =>
        matches.copyProfile(change, { playerId, name, sleep: longNights(random.oneOf(ZONES)) }),
      ),
  ])();
}

test('no mix of sleep, pauses, gifts and changes of zone keeps a prompt open past its bound', () => {
  const random = seededRandom(51);
  // A day's turn, 14 days of gifts and the bank, each doubled by 12-hour nights; then a last night.
  const bound = 2 * (DAY + 14 * DAY + 7 * DAY) + 14 * HOUR;
  let longest = 0;
  for (let number = 0; number < 12; number++) {
    const game = matchDriver({ sleep: longNights(ZONES[number % 4]), now: Date.UTC(2027, 2, 10 + number) });
    const { openedAt } = game.match.seats[0].timer;
    while (game.match.game.turnNumber === 1) {
      const { deadline } = game.match.seats[0].timer;
      assert.ok(deadline - openedAt <= bound);
      longest = Math.max(longest, deadline - openedAt);
      game.now = Math.min(deadline, game.now + random.pick(6 * HOUR));
      meddle(game, 0, random);
    }
  }
  expect(longest).toBeGreaterThan(30 * DAY);
});

test('pausing again and again uses up the bank', () => {
  const game = matchDriver({ settings: { awayDays: 1 } });
  const { deadline } = game.match.seats[0].timer;
  let pauses = 0;
  while (!game.run(0, (change) => matches.goAway(change, 0, HOUR))) {
    assert.ok(++pauses <= 24);
    game.now += 59 * MINUTE;
    game.run(0, (change) => matches.comeBack(change, 0));
  }
  expect(game.match.seats[0].timer.deadline).toBe(deadline + 24 * 59 * MINUTE);
});

test.each([2, 4, 10])('%i seats with every order there can be, and nobody present: abandoned', (seats) => {
  const game = matchDriver({ seats });
  const passes = { when: { kind: ['respond_to_action', 'block', 'respond_to_block'] }, then: { type: 'pass' } };
  const turns = Array(matches.MAX_ORDERS - 1).fill({ when: { kind: 'turn' }, then: { type: 'foreign_aid' } });
  for (let seat = 0; seat < seats; seat++) game.order(seat, [passes, ...turns], 'game_end');
  for (let wakes = 0; !game.match.end; game.wake()) assert.ok(++wakes < 500);
  expect(game.view(null)).toMatchObject({ status: 'abandoned', endReason: 'winner_absent', winner: null });
  expect(matches.nextWakeAt(game.match)).toBeNull();
});

test('in random matches every open prompt has a waking deadline ahead, each ends, and its log replays', () => {
  const random = seededRandom(52);
  for (let number = 0; number < 40; number++) {
    const settings = { rules: random.oneOf(RULE_MIXES), pace: random.oneOf(matches.PACE_NAMES) };
    const seed = number.toString(16).padStart(64, '0');
    const game = matchDriver({
      seats: 2 + (number % 5),
      settings,
      seed,
      sleep: longNights('UTC'),
      random: random.next,
    });
    for (let steps = 0; !game.match.end; steps++) {
      assert.ok(steps < 5000);
      const waiting = waitingSeats(game.match.game);
      assert.ok(waiting.length > 0 && matches.nextWakeAt(game.match) > game.now);
      game.match.seats.forEach(({ timer, awayBank }, seat) => {
        assert.equal(timer !== null, waiting.includes(seat));
        assert.ok(awayBank >= 0 && (!timer || (timer.deadline > game.now && !isAsleep(timer.sleep, timer.deadline))));
      });
      const [seat, roll] = [random.oneOf(waiting), random.next()];
      if (roll < 0.4) game.wake();
      else if (roll < 0.5) meddle(game, seat, random);
      else if (roll < 0.55) game.order(seat, random.oneOf(matches.ORDER_SET_NAMES));
      else game.move(seat, randomOption(game.prompt(seat).options, random));
    }
    const stored = JSON.parse(JSON.stringify(game.batches));
    const replayed = stored.reduce(
      (before, { at, events }) => events.reduce((match, event) => matches.evolveMatch(match, event, at), before),
      null,
    );
    assert.deepEqual(replayed, game.match);
  }
});

test('after a long silence, one prompt times out and the next gets its full time', () => {
  const game = matchDriver();
  game.now += 100 * DAY;
  game.run(null);
  expect(game.view(null).waitingOn).toMatchObject([{ seat: 1, deadline: toTimestamp(game.now + DAY) }]);
});
