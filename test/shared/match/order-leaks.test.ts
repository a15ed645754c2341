import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { waitingSeats } from '../../../shared/engine/index.ts';
import * as matches from '../../../shared/match/index.ts';
import { batchFor } from '../../../shared/protocol/views/events.ts';
import { matchDriver } from '../../support/match-driver.ts';
import { RULE_MIXES, randomOption, seededRandom } from '../../support/random-games.ts';

const OWNER = 0;
const LIFETIMES = matches.ORDER_LIFETIMES;
const extraOrders = [
  { when: { kind: 'turn' }, then: { type: 'tax' }, timing: 'random' },
  { when: { kind: 'respond_to_block', involvesMe: true }, then: { type: 'challenge' } },
  { when: { kind: ['lose', 'prove'] }, then: { type: 'lose', role: 'captain' } },
  { when: { kind: 'respond_to_action', holding: 'duke' }, then: { type: 'challenge' }, timing: 'random' },
];

/** What others have been sent. The owner's own answers are the same in both games, so only orders could differ. */
function othersSee(game, fromBatch) {
  return [1, 2, null].map((viewer) =>
    JSON.stringify([game.view(viewer), game.batches.slice(fromBatch).flatMap((batch) => batchFor(batch, viewer))]),
  );
}

test('a game with standing orders looks to others like one whose player made the same moves in person', () => {
  const random = seededRandom(41);
  const kindsAnswered = new Set();
  for (let number = 0; number < 70; number++) {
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
        if (event.by === 'order') kindsAnswered.add(event.kind);
        assert.ok(matches.answer(change, event.seat, event.move, event.by === 'order' ? 'player' : event.by));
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
  expect(kindsAnswered).toEqual(new Set(['turn', 'respond_to_action', 'block', 'respond_to_block', 'prove', 'lose']));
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
