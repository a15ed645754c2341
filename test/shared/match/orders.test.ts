import { expect, test } from 'vitest';
import { HOUR } from '../../../shared/base/time.ts';
import { matchDriver } from '../../support/match-driver.ts';

const [PASS, INCOME, TAX] = ['pass', 'income', 'tax'].map((type) => ({ type }));
const WINDOWS = ['respond_to_action', 'block', 'respond_to_block'];
const passAlways = { when: { kind: WINDOWS }, then: PASS };
const ordersOf = (game, seat) => game.match.seats[seat].orders?.orders ?? [];

/** Seat 0 claims a role that it holds, or one that it lacks, and seat 1 challenges. */
function challengedClaim(game, truthful) {
  const claims = { duke: TAX, ambassador: { type: 'exchange' }, captain: { type: 'steal', target: 1 } };
  const { hand } = game.view(0).you;
  game.move(0, Object.entries(claims).find(([role]) => hand.includes(role) === truthful)[1]);
  game.move(1, { type: 'challenge' });
}

test.each([
  [{ action: 'steal' }, true],
  [{ action: ['tax', 'exchange'] }, false],
  [{ actor: 0 }, true],
  [{ actor: 2 }, false],
  [{ claim: 'captain' }, true],
  [{ claim: 'duke' }, false],
  [{ involvesMe: true }, true],
  [{ involvesMe: false }, false],
  [{ holding: 'inquisitor' }, false],
  [{ kind: 'block' }, false],
])('the target of a steal, with an order for %j: answered is %s', (when, answered) => {
  const game = matchDriver();
  game.order(1, [{ when: { kind: 'respond_to_action', ...when }, then: PASS }]);
  game.move(0, { type: 'steal', target: 1 });
  expect(game.prompt(1) === null).toBe(answered);
});

test('the first order that matches and is legal answers, a prompt already open too', () => {
  const game = matchDriver();
  game.move(0, { type: 'steal', target: 1 });
  const when = { kind: 'respond_to_action', holding: game.view(1).you.hand[0] };
  game.order(
    1,
    ['contessa', 'ambassador', 'captain'].map((role) => ({ when, then: { type: 'block', role } })),
  );
  expect(game.view(1).you.heldBlock).toBe('ambassador');
});

test('once a block is announced, it is the claim in question', () => {
  const game = matchDriver();
  game.order(0, [{ when: { kind: 'respond_to_block', claim: 'ambassador' }, then: { type: 'challenge' } }]);
  game.move(0, { type: 'steal', target: 1 });
  game.move(1, { type: 'block', role: 'ambassador' });
  game.move(2, PASS);
  expect(game.events(null)).toContainEqual(expect.objectContaining({ type: 'challenged', seat: 0, claimant: 1 }));
});

test('random timing answers within the first quarter of waking time, and not before its moment', () => {
  const sleep = { timeZone: 'UTC', from: '23:00', to: '08:00' };
  const game = matchDriver({ sleep, random: () => 0.999 });
  game.order(1, [{ ...passAlways, timing: 'random' }]);
  game.move(0, TAX);
  game.now += 12.99 * HOUR;
  game.run(2);
  expect(game.prompt(1)).not.toBeNull();
  game.wake();
  expect([game.prompt(1), new Date(game.now).toISOString().slice(11, 16)]).toEqual([null, '12:59']);
});

test('my_next_turn: a turn order fires, and then the whole list ends', () => {
  const game = matchDriver();
  game.order(1, [{ when: { kind: 'turn' }, then: INCOME }, passAlways]);
  game.move(0, INCOME);
  expect([game.view(1).turn, game.view(1).seats[1].coins, ordersOf(game, 1)]).toEqual([2, 3, []]);
});

test('game_end: a turn order fires once, and the others stay', () => {
  const game = matchDriver();
  game.order(1, [{ when: { kind: 'turn' }, then: INCOME }, passAlways], 'game_end');
  for (const seat of [0, 2, 0]) game.move(seat, INCOME);
  expect([game.prompt(1).kind, ordersOf(game, 1)]).toEqual(['turn', [passAlways]]);
});

test('a lost influence ends every turn order, but no order that only lists the turn among its kinds', () => {
  const game = matchDriver();
  const broadPass = { when: { kind: ['turn', 'block'] }, then: PASS };
  game.order(2, [{ when: { kind: 'turn' }, then: TAX }, broadPass], 'game_end');
  challengedClaim(game, false);
  game.move(0, game.prompt(0).options[0]);
  expect(ordersOf(game, 2)).toEqual([broadPass]);
});

test.each([
  ['my_next_turn', 0],
  ['hand_changes', 0],
  ['game_end', 1],
])('%s: a redraw or a lost card leaves %i orders', (until, left) => {
  const game = matchDriver();
  for (const seat of [0, 1]) game.order(seat, [{ when: { kind: 'block' }, then: PASS }], until);
  challengedClaim(game, true);
  expect([ordersOf(game, 0).length, ordersOf(game, 1).length]).toEqual([left, 1]);
  game.move(1, game.prompt(1).options[0]);
  expect(ordersOf(game, 1)).toHaveLength(left);
});

test('an order chooses which card to lose first', () => {
  const game = matchDriver();
  const spare = game.view(0).you.hand[1];
  game.order(
    0,
    ['inquisitor', spare].map((role) => ({ when: { kind: 'lose' }, then: { type: 'lose', role } })),
  );
  challengedClaim(game, false);
  expect(game.view(null).seats[0].lost).toEqual([spare]);
});

test('an absent seat follows its orders before it passes, with no delay to give them away', () => {
  const game = matchDriver();
  const when = { kind: 'respond_to_action', action: 'steal' };
  game.order(0, [{ when, then: { type: 'block', role: 'captain' }, timing: 'random' }], 'game_end');
  game.missDeadline(0);
  game.move(1, TAX);
  game.move(2, PASS);
  game.missDeadline(0);
  game.move(2, { type: 'steal', target: 0 });
  game.move(1, PASS);
  expect(game.view(null)).toMatchObject({ action: { block: { seat: 0 } }, seats: [{ absent: true }, {}, {}] });
});
