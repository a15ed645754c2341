import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../shared/base/time.ts';
import { waitingSeats } from '../../../shared/engine/index.ts';
import * as matches from '../../../shared/match/index.ts';
import { batchFor } from '../../../shared/protocol/views/events.ts';
import { matchDriver } from '../../support/match-driver.ts';
import { RULE_MIXES, randomOption, randomPlan, seededRandom } from '../../support/random-games.ts';

const OWNER = 0;
const LIFETIMES = matches.ORDER_LIFETIMES;
const extraOrders = [
  { when: { kind: 'turn' }, then: { type: 'tax' }, timing: 'random' },
  { when: { kind: 'respond_to_block', involvesMe: true }, then: { type: 'challenge' } },
  { when: { kind: ['lose', 'prove'] }, then: { type: 'lose', role: 'captain' } },
  { when: { kind: 'respond_to_action', holding: 'duke' }, then: { type: 'challenge' }, timing: 'random' },
];

/** What others have been sent. The owner's own answers are the same in both games, so only how they were given could differ. */
function othersSee(game, fromBatch) {
  return [1, 2, null].map((viewer) =>
    JSON.stringify([game.view(viewer), game.batches.slice(fromBatch).flatMap((batch) => batchFor(batch, viewer))]),
  );
}

test('a game with plans and standing orders looks to others like one whose player made the same moves in person', () => {
  const random = seededRandom(41);
  const kindsAnswered = new Set();
  for (let number = 0; number < 120; number++) {
    const setup = { settings: { rules: random.oneOf(RULE_MIXES) }, seed: number.toString(16).padStart(64, '0') };
    const [ordered, inPerson] = [matchDriver({ ...setup, random: random.next }), matchDriver(setup)];

    // The comparison stops at absence, which shows by design that a player is making no requests.
    while (!ordered.match.end && !ordered.match.seats[OWNER].absent) {
      const marks = [ordered.batches.length, inPerson.batches.length];
      const roll = random.next();
      const seat = random.oneOf(waitingSeats(ordered.match.game));
      if (roll < 0.15) {
        const orders = [...extraOrders, ...matches.ORDER_SETS.answer_for_me.orders].filter(() => random.next() < 0.6);
        ordered.order(OWNER, orders, random.oneOf(LIFETIMES));
      } else if (roll < 0.25) {
        ordered.plan(OWNER, randomPlan(ordered.questions(OWNER), random));
      } else if (roll < 0.55) {
        ordered.wake();
      } else {
        ordered.move(seat, randomOption(ordered.prompt(seat).options, random));
      }
      if (ordered.match.seats[OWNER].absent) break;

      inPerson.now = ordered.now;
      const change = new matches.Change(inPerson.match, inPerson.now, random.next);
      for (const event of ordered.batches.at(-1).events) {
        if (event.type === 'timed_out') matches.timeOut(change, event.seat);
        if (event.type === 'seat_returned') matches.markPresent(change, event.seat);
        if (event.type !== 'answered' || event.by === 'timeout') continue;
        const isAhead = event.by === 'order' || event.by === 'plan';
        if (isAhead) kindsAnswered.add(`${event.by} ${event.kind}`);
        assert.ok(matches.answer(change, event.seat, event.move, isAhead ? 'player' : event.by));
      }
      inPerson.batches.push({ afterSeq: inPerson.match.seq, at: inPerson.now, events: change.events });
      inPerson.match = change.match;
      assert.deepEqual(othersSee(ordered, marks[0]), othersSee(inPerson, marks[1]));
    }
    // The miss that made the owner absent must do so in the other game too.
    if (ordered.match.seats[OWNER].absent) {
      const { missedPrompts, missedTurns } = inPerson.match.seats[OWNER];
      assert.ok(missedPrompts === 1 || missedTurns === 2, 'absence told the others that an answer came from an order');
    }
  }
  const kinds = ['turn', 'respond_to_action', 'block', 'respond_to_block', 'prove', 'lose'];
  expect(kindsAnswered).toEqual(new Set(kinds.flatMap((kind) => [`order ${kind}`, `plan ${kind}`])));
});

test('setting, replacing and clearing orders that answer nothing yet changes nothing that others see', () => {
  const game = matchDriver();
  game.move(0, { type: 'steal', target: 1 });
  const seen = () => [0, 2, null].map((viewer) => [game.view(viewer), game.events(viewer)]);
  const before = seen();
  for (const orders of ['answer_for_me', 'pass_when_not_involved', []]) {
    const { match } = game;
    game.order(1, orders);
    expect(game.match).not.toEqual(match);
    expect(seen()).toEqual(before);
  }
});

/** When seat 1, which is robbed and pauses at `pausesAt`, is first seen to answer. Null if not during its pause. */
function answerDuringPause(orders, hand, pausesAt) {
  const game = matchDriver({ seats: 2 });
  const pause = () => game.run(1, (change) => matches.goAway(change, 1, 3 * DAY));
  game.deal(1, hand);
  game.order(1, orders);
  if (pausesAt === 'before') pause();
  game.move(0, { type: 'steal', target: 1 });
  if (pausesAt === 'after') pause();
  const { awayUntil, timer } = game.match.seats[1];
  while (game.match.seats[1].timer?.openedSeq === timer.openedSeq) game.wake();
  return game.now < awayUntil ? game.now : null;
}

test.each(['before', 'after'])('a pause taken %s a steal shows nothing of the hand', (pausesAt) => {
  const times = (orders) =>
    [
      ['captain', 'duke'],
      ['contessa', 'duke'],
    ].map((hand) => answerDuringPause(orders, hand, pausesAt));
  expect(times('block_when_i_can')).toEqual([null, null]);
  // These answer with any hand, so they need not hold the table up.
  const [holding, lacking] = times('answer_for_me');
  expect([holding, lacking]).toEqual([expect.any(Number), holding]);
});

test('an order does not answer in the very moment of an early return', () => {
  const game = matchDriver({ seats: 2 });
  game.deal(1, ['captain', 'duke']);
  game.order(1, 'block_when_i_can');
  game.run(1, (change) => matches.goAway(change, 1, 3 * DAY));
  game.move(0, { type: 'steal', target: 1 });
  game.now += DAY;
  game.run(1, (change) => matches.comeBack(change, 1));
  expect(game.match.seats[1].timer.orderAt - game.now).toBe(2.5 * HOUR);
});
