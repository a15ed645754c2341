import { expect, test } from 'vitest';
import { LOCALES } from '../../../shared/base/locale.ts';
import { PROMPT_KINDS, prompts, resolveRules, viewFor } from '../../../shared/engine/index.ts';
import { describeOption, describePrompt, describeSituation, situationOf } from '../../../shared/text/index.ts';
import { RULE_MIXES, randomGame, seededRandom } from '../../support/random-games.ts';

const NAMES = ['Ana', 'Bia', 'Caio', 'Dani'];
const CHALLENGE = { type: 'challenge' };
const PASS = { type: 'pass' };

/** Ana is asked. `seats` changes what each seat holds. */
const asked = (kind, { rules = {}, seats = [{}, {}, {}], ...rest } = {}) => ({
  kind,
  rules: resolveRules(rules),
  seats: seats.map((seat, index) => ({ name: NAMES[index], coins: 2, influence: 2, faction: null, ...seat })),
  reserve: 0,
  seat: 0,
  hand: ['captain', 'duke'],
  ...rest,
});
const hint = (move, situation) => describeOption(move, situation, 'en').hint;
const aimedAtAna = (type, actor = 1) => ({ type, actor, target: 0 });

test.each(LOCALES)('in %s every prompt of a real game is described, and the hand changes only the bluffs', (locale) => {
  const random = seededRandom(5);
  const [kinds, sentences, withoutHand] = [new Set(), new Set(), new Set()];
  for (let round = 0; round < 40; round++) {
    const { start, steps } = randomGame(random.oneOf(RULE_MIXES), 2 + (round % 3), random);
    for (const { state } of [start, ...steps]) {
      for (const { seat, kind, options } of prompts(state)) {
        const view = viewFor(state, seat);
        const game = { ...view, seats: view.seats.map((each, index) => ({ ...each, name: NAMES[index] })) };
        const { text, choices } = describePrompt(game, locale);
        const hidden = { ...situationOf(game), hand: null };
        kinds.add(kind);
        sentences.add(text);
        withoutHand.add(describeSituation(hidden, locale));
        for (const choice of choices) sentences.add(choice.hint);
        for (const move of options) withoutHand.add(describeOption(move, hidden, locale).hint);
      }
    }
  }
  expect([...kinds].sort()).toEqual([...PROMPT_KINDS].sort());
  expect([...sentences].filter((it) => !/^\p{Lu}.*\.$/u.test(it) || /undefined|null|NaN| {2}/.test(it))).toEqual([]);
  expect([...withoutHand]).toEqual([...sentences]);
});

test('an option has its label, consequence, bluff and cost', () => {
  expect(describeOption({ type: 'assassinate', target: 1 }, asked('turn'), 'en')).toEqual({
    label: 'Assassinate Bia',
    hint: 'Pay 3: Bia loses a card. Contessa can block.',
    bluff: true,
    cost: 3,
  });
  expect(describeOption({ type: 'tax' }, asked('turn'), 'en')).toMatchObject({ bluff: false, cost: 0 });
  expect(describeOption({ type: 'exchange' }, asked('turn', { hand: null }), 'en').bluff).toBe(false);
});

test.each([
  [5, 'Take 2 coins from Bia.', 'steal 2 coins from you.'],
  [1, 'Take 1 coin from Bia.', 'steal 1 coin from you.'],
  [0, 'Bia has no coins to take.', 'steal from you, though there is nothing to take.'],
])('a steal from a seat with %i coins tells what it takes', (coins, toThief, toVictim) => {
  const seats = [{ coins }, { coins }];
  expect(hint({ type: 'steal', target: 1 }, asked('turn', { seats }))).toContain(toThief);
  const robbed = asked('respond_to_action', { seats, action: aimedAtAna('steal') });
  expect(describeSituation(robbed, 'en')).toBe(`Bia claims the Captain to ${toVictim}`);
});

test("the assassin's target is told what each outcome of a challenge costs", () => {
  const action = aimedAtAna('assassinate');
  expect(hint(CHALLENGE, asked('respond_to_action', { action, seats: [{}, {}] }))).toBe(
    'If Bia has the Assassin, you lose a card, and the assassination takes your other one. ' +
      'If not, Bia loses a card and the assassination fails.',
  );
  expect(hint(CHALLENGE, asked('respond_to_action', { action }))).toContain('other one, unless it is blocked.');
  expect(hint(CHALLENGE, asked('respond_to_block', { action, block: { seat: 2, role: 'contessa' } }))).toBe(
    'If Caio has the Contessa, you lose a card and the block stands. ' +
      'If not, Caio loses a card, and then the assassination takes one of yours, unless it is blocked again.',
  );
});

test('a conversion names the factions, and embezzling the reserve', () => {
  const seats = [{ faction: 'loyalist' }, { faction: 'reformist' }];
  const turn = asked('turn', { rules: { reformation: true }, seats, reserve: 3 });
  expect([0, 1].map((target) => describeOption({ type: 'convert', target }, turn, 'en'))).toMatchObject([
    { hint: 'Pay 1: you go from Loyalist to Reformist.', cost: 1 },
    { hint: 'Pay 2: Bia goes from Reformist to Loyalist.', cost: 2 },
  ]);
  expect(hint({ type: 'embezzle' }, turn)).toBe('Take the reserve: 3 coins.');
  expect(hint({ type: 'embezzle' }, { ...turn, reserve: 0 })).toBe('The reserve is empty.');
});

test('a situation that is only imagined needs no actor, blocker or role', () => {
  const robbed = asked('respond_to_action', { action: aimedAtAna('steal', null) });
  expect(describeSituation(robbed, 'en')).toBe('Someone claims the Captain to steal 2 coins from you.');
  expect(describeSituation(robbed, 'pt-BR')).toBe('Alguém alega ter o Capitão para extorquir 2 moedas de você.');
  expect(hint(PASS, robbed)).toBe('Let the other player take 2 coins from you.');

  const blocked = asked('respond_to_block', { block: { seat: null, role: null } });
  expect(describeSituation(blocked, 'en')).toBe('Someone claims a role to block your action.');
  expect(hint(PASS, blocked)).toBe('Accept the block.');
  expect(hint(CHALLENGE, blocked)).toContain('If the other player has the card, you lose a card');
});
