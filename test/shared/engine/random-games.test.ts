import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import * as engine from '../../../shared/engine/index.ts';
import { RULE_MIXES, randomGame, seededRandom } from '../../support/random-games.ts';

const { decide, promptFor, prompts, sortingChance, ROLES } = engine;
const SEAT_COUNTS = [2, 3, 4, 5, 6, 7, 8, 9, 10];

function allCards({ seats, deck, action }) {
  return [...seats.flatMap(({ hand, lost }) => [...hand, ...lost]), ...deck, ...(action?.drawn ?? [])].sort().join();
}

function checkState(state, cards) {
  const living = state.seats.filter(({ exiled }) => !exiled);
  assert.equal(allCards(state), cards);
  assert.ok(state.reserve >= 0 && state.seats.every(({ coins }) => coins >= 0));
  assert.ok(state.seats.every(({ hand, lost, exiled }) => hand.length + lost.length === 2 && exiled === !hand.length));
  if (state.phase.kind === 'over') {
    assert.deepEqual(living, [state.seats[state.phase.winner]]);
  } else {
    const asked = prompts(state);
    assert.ok(living.length > 1 && asked.length > 0);
    assert.ok(asked.every(({ seat, options }) => !state.seats[seat].exiled && options.length > 0));
  }
  if (state.action === null) assert.ok(state.seats.every(({ exiled, coins }) => !exiled || coins === 0));
}

// The rule book's figures, so that the engine is not checked against itself.
const GAINS = { income: 1, foreign_aid: 2, tax: 3 };
const priceOf = ({ action, seat, target }) =>
  ({ coup: 7, assassinate: 3, convert: target === seat ? 1 : 2 })[action] ?? 0;

/** Keeps a ledger of its own, in which coins only pass between accounts, and holds each state to it. */
function checkCoins(start, steps) {
  const ledger = { ...start.state.seats.map(({ coins }) => coins), reserve: 0, treasury: 0 };
  const pay = (from, to, amount) => {
    ledger[from] -= amount;
    ledger[to] += amount;
  };
  let declared;
  for (const { events, state } of steps) {
    for (const event of events) {
      const { type, seat, target } = event;
      if (type === 'action_declared') {
        declared = event;
        pay(seat, 'treasury', priceOf(declared));
      }
      if (type === 'action_failed') pay('treasury', seat, priceOf(declared));
      if (type === 'coins_gained') pay('treasury', seat, GAINS[declared.action]);
      if (type === 'coins_stolen') pay(target, seat, Math.min(2, ledger[target]));
      if (type === 'faction_changed') pay('treasury', 'reserve', priceOf(declared));
      if (type === 'reserve_embezzled') pay('reserve', seat, ledger.reserve);
      if (type === 'coins_returned') pay(seat, 'treasury', ledger[seat]);
    }
    const held = [...state.seats.map(({ coins }) => coins), state.reserve];
    assert.deepEqual(held, [...state.seats.map((_, seat) => ledger[seat]), ledger.reserve]);
  }
}

test.each(SEAT_COUNTS)('%i seats, every rule mix: cards and coins add up, and somebody is always asked', (count) => {
  const random = seededRandom(count);
  const copies = { 7: 4, 8: 4, 9: 5, 10: 5 }[count] ?? 3;
  for (const rules of RULE_MIXES) {
    const { start, steps } = randomGame(rules, count, random);
    const drafted = steps.flatMap(({ events }) => events.filter(({ type }) => type === 'card_drafted'));
    const sets = rules.duelDraft && count === 2 ? 1 : copies;
    const roles = ROLES.filter((role) => role !== (rules.inquisitor ? 'ambassador' : 'inquisitor'));
    const cards = [...Array(sets).fill(roles).flat(), ...drafted.map(({ role }) => role)].sort().join();
    for (const { state } of [start, ...steps]) if (state.turnNumber > 0) checkState(state, cards);
    checkCoins(start, steps);
  }
});

test('replaying the stored events gives the state after every command', () => {
  const random = seededRandom(11);
  RULE_MIXES.forEach((rules, index) => {
    const count = SEAT_COUNTS[index % 5];
    const { start, steps } = randomGame(rules, count, random);
    let replayed = engine.emptyGame(rules, count);
    for (const { events, state } of [start, ...steps]) {
      replayed = JSON.parse(JSON.stringify(events)).reduce(engine.evolve, replayed);
      assert.equal(JSON.stringify(replayed), JSON.stringify(state));
    }
  });
});

function everyMove(count) {
  const targets = Array.from({ length: count + 2 }, (_, index) => index - 1);
  const hands = [[], ...ROLES.flatMap((role, index) => [[role], ...ROLES.slice(index).map((other) => [role, other])])];
  return [
    ...[...engine.UNTARGETED_ACTIONS, 'pass', 'challenge', 'prove', 'return', 'replace'].map((type) => ({ type })),
    ...engine.TARGETED_ACTIONS.flatMap((type) => targets.map((target) => ({ type, target }))),
    ...['block', 'lose', 'show'].flatMap((type) => ROLES.map((role) => ({ type, role }))),
    ...hands.map((roles) => ({ type: 'keep', roles })),
  ];
}

test('every offered option is accepted, and nothing else is', () => {
  const random = seededRandom(12);
  const kinds = new Set();
  for (let game = 0; game < 90; game++) {
    const count = SEAT_COUNTS[game % 9];
    const moves = everyMove(count);
    for (const { before, command } of randomGame(random.oneOf(RULE_MIXES), count, random).steps) {
      const seat = random.next() < 0.7 ? command.seat : random.pick(count + 2) - 1;
      const prompt = promptFor(before, seat);
      const accepted = moves.filter((move) => decide(before, { seat, move }, sortingChance).ok);
      const listed = (options) => options.map((option) => JSON.stringify(option)).sort();
      assert.deepEqual(listed(accepted), listed(prompt?.options ?? []));
      if (prompt) kinds.add(prompt.kind);
    }
  }
  expect(kinds).toEqual(new Set(engine.PROMPT_KINDS));
});

test('a game that nobody wins ends after 500 turns', () => {
  let { state } = engine.startGame(engine.resolveRules(), 2, sortingChance);
  while (state.phase.kind !== 'over') {
    const [{ seat, kind }] = prompts(state);
    state = decide(state, { seat, move: { type: kind === 'turn' ? 'exchange' : 'timeout' } }, sortingChance).state;
  }
  expect(state).toMatchObject({ turnNumber: 500, phase: { winner: null } });
});

test.each([
  ['house', 2, [1, 1]],
  ['official', 2, [1, 2]],
  ['official', 3, [2, 2, 2]],
])('starting coins under %s rules with %i seats', (preset, count, coins) => {
  const { state } = engine.startGame(engine.resolveRules({ preset }), count, sortingChance);
  expect(state.seats.map((seat) => seat.coins)).toEqual(coins);
});
