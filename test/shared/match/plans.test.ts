import { expect, test } from 'vitest';
import * as matches from '../../../shared/match/index.ts';
import { matchDriver } from '../../support/match-driver.ts';

const [PASS, CHALLENGE, INCOME, TAX] = ['pass', 'challenge', 'income', 'tax'].map((type) => ({ type }));
const lose = (role) => ({ type: 'lose', role });
const doubt = (claim) => ({ type: 'challenge', claim });

function table(rules = {}) {
  const game = matchDriver({ settings: { rules } });
  [
    ['duke', 'captain'],
    ['contessa', 'assassin'],
    ['ambassador', 'duke'],
  ].forEach((hand, seat) => void game.deal(seat, hand));
  const logged = (type) => game.batches.flatMap(({ events }) => events).filter((event) => event.type === type);
  return Object.assign(game, {
    planned: (seat) => matches.plannedKeys(game.match.seats[seat].plan?.answers ?? {}),
    lapses: () => logged('plan_lapsed').map(({ seat, cause, keys }) => `${seat} ${cause} ${keys}`),
    played: () =>
      logged('answered')
        .filter(({ by }) => by === 'plan')
        .map(({ seat, question, move }) => `${seat} ${question} ${move.type}`),
    setCoins(seat, coins) {
      const { game: state } = game.match;
      game.match = {
        ...game.match,
        game: { ...state, seats: state.seats.with(seat, { ...state.seats[seat], coins }) },
      };
    },
  });
}

test('a tax can be followed by a coup', () => {
  const game = table();
  game.setCoins(0, 4);
  game.move(0, TAX);
  expect(game.plan(0, { turn: { type: 'coup', target: 2 } })).toBeUndefined();
  for (const seat of [1, 2]) game.plan(seat, { turn: INCOME, bystander: PASS });
  expect(game.view(2).you.prompt.kind).toBe('lose');
});

test('a turn that counted on blocked coins lapses at once, so that another can be planned', () => {
  const game = table();
  game.move(0, { type: 'foreign_aid' });
  game.plan(0, { turn: { type: 'assassinate', target: 1 }, blocked: PASS });
  game.plan(1, { foreign_aid: PASS, bystander: PASS });
  game.plan(2, { foreign_aid: { type: 'block', role: 'duke' } });
  expect(game.played()).toEqual(['1 foreign_aid pass', '2 foreign_aid block', '0 blocked pass', '1 bystander pass']);
  expect([game.lapses(), game.view(0).you.planNeeded]).toEqual([['0 illegal turn'], true]);
});

test("a lost card ends its owner's plan and the turns aimed at them, and nothing else", () => {
  const game = matchDriver({ seats: 4 });
  game.deal(0, ['captain', 'contessa']);
  game.move(0, TAX);
  game.plan(0, { turn: INCOME, lose: lose('contessa'), bystander: PASS });
  game.plan(2, { turn: { type: 'steal', target: 0 }, steal: PASS });
  game.plan(3, { turn: { type: 'steal', target: 1 } });
  game.move(1, CHALLENGE);
  expect(game.view(0)).toMatchObject({ seats: [{ lost: ['contessa'] }, {}, {}, {}] });
  expect(game.match.seats.map(({ plan }) => matches.plannedKeys(plan?.answers ?? {}))).toEqual([
    [],
    [],
    ['steal'],
    ['turn'],
  ]);
});

test('a doubt challenges that claim of that rival, as an action or as a block, and is then spent', () => {
  const game = table();
  game.plan(1, { bystander: PASS, doubt_0: doubt('captain'), doubt_2: doubt('duke') });
  game.move(0, TAX);
  game.move(2, PASS);
  game.move(1, { type: 'foreign_aid' });
  game.move(0, PASS);
  game.move(2, { type: 'block', role: 'duke' });
  expect(game.played()).toEqual(['1 bystander pass', '1 doubt_2 challenge']);
  expect([game.lapses(), game.planned(1)]).toEqual([['1 rival_changed doubt_2'], ['bystander', 'doubt_0']]);
});

test('a redraw ends the plan, even one that was sent with the proof', () => {
  const game = table({ preset: 'official' });
  game.move(0, TAX);
  game.move(1, CHALLENGE);
  const submission = { seat: 0, promptId: matches.openPromptId(game.match, 0), move: { type: 'prove' }, by: 'player' };
  game.run(0, (change) => matches.submitMoveWithPlan(change, submission, { lose: lose('duke'), steal: PASS }));
  expect([game.lapses(), game.planned(0)]).toEqual([['0 hand_changed steal,lose'], []]);
});

test('a plan sent with a chosen loss or exchange is for the hand that follows', () => {
  const game = table();
  game.move(0, { type: 'exchange' });
  for (const seat of [1, 2]) game.move(seat, PASS);
  const keep = game.prompt(0).options.at(-1);
  const submission = { seat: 0, promptId: matches.openPromptId(game.match, 0), move: keep, by: 'player' };
  game.run(0, (change) => matches.submitMoveWithPlan(change, submission, { turn: TAX, lose: lose(keep.roles[0]) }));
  expect(game.planned(0)).toEqual(['turn', 'lose']);
});

test('with one card left, a form leaves an assassination to be asked', () => {
  const game = table();
  game.deal(1, ['contessa']);
  const question = game.questions(1).find(({ key }) => key === 'assassinate');
  expect([matches.prefillFor(question, {}, 1), matches.prefillFor(question, {}, 2)]).toEqual([
    null,
    { type: 'block', role: 'contessa' },
  ]);
});

test.each([
  ['daily', 24 + 4, 1],
  ['relaxed', 48 + 4, 2],
])('%s clocks outlast a gap of %i hours between looks, with eight-hour nights', (pace, hours, nights) => {
  const { turnSeconds, responseSeconds } = matches.PACES[pace];
  expect(Math.min(turnSeconds, responseSeconds) / 3600).toBeGreaterThanOrEqual(hours - 8 * nights);
});
