import { decide, prompts, resolveRules, shuffleWith, startGame } from '../../shared/engine/index.ts';

/** A quick seeded generator (mulberry32). It also serves as the engine's `Chance`. */
export function seededRandom(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const pick = (bound) => Math.floor(next() * bound);
  return { next, pick, oneOf: (items) => items[pick(items.length)], shuffle: (items) => shuffleWith(items, pick) };
}

/** All 256 combinations of the eight settings. */
export const RULE_MIXES = Array.from({ length: 256 }, (_, bits) => {
  const on = (bit) => (bits & (1 << bit)) !== 0;
  return resolveRules({
    anyoneBlocks: on(0),
    provenCard: on(1) ? 'shuffle' : 'bottom',
    secondChanceBlock: on(2),
    mayConcede: on(3),
    duelCoins: on(4) ? 'starter' : 'both',
    inquisitor: on(5),
    reformation: on(6),
    duelDraft: on(7),
  });
});

/** Leans towards passing: uniform players challenge so often that few actions reach their effect. */
export function randomOption(options, random) {
  return options[0].type === 'pass' && random.next() < 0.6 ? options[0] : random.oneOf(options);
}

function randomCommand(state, random) {
  const roll = random.next();
  if (roll < 0.02) {
    const living = state.seats.flatMap(({ exiled }, seat) => (exiled ? [] : [seat]));
    return { seat: random.oneOf(living), move: { type: 'resign' } };
  }
  const { seat, options } = random.oneOf(prompts(state));
  return { seat, move: roll < 0.1 ? { type: 'timeout' } : randomOption(options, random) };
}

/** Plays a game to its end, with time-outs and resignations. Each step is `{ before, command, events, state }`. */
export function randomGame(rules, seatCount, random) {
  const start = startGame(rules, seatCount, random);
  const steps = [];
  for (let { state } = start; state.phase.kind !== 'over'; state = steps.at(-1).state) {
    const command = randomCommand(state, random);
    const decision = decide(state, command, random);
    if (!decision.ok) throw new Error(`${JSON.stringify(command)} was refused: ${decision.reason}`);
    steps.push({ before: state, command, events: decision.events, state: decision.state });
  }
  return { start, steps };
}

/** Answers to most of a plan's questions. */
export function randomPlan(questions, random) {
  const answered = questions.filter(({ rival }) => random.next() < (rival === null ? 0.8 : 0.2));
  return Object.fromEntries(answered.map(({ key, options }) => [key, randomOption(options, random)]));
}
