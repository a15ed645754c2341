import { expect, test } from 'vitest';
import { audienceOf, isRoutine, narrate } from '../../../shared/text/index.ts';
import { digestOf } from '../../../shared/text/news.ts';
import { messyGame } from '../../support/messy-games.ts';

const driver = messyGame('five', { until: 'caioReturns' });
const storyFor = (seat) =>
  driver.events(seat).filter((event) => event.seq > driver.match.seats[0].lastActedSeq && !isRoutine(event));

function told(seat) {
  const { mine, others, omitted } = digestOf(storyFor(seat), seat, 5);
  const say = (event) => narrate(event, audienceOf(driver.view(seat), 'en'));
  const shown = mine.reduce((sum, { times }) => sum + times, others.length);
  expect(shown + omitted).toBe(storyFor(seat).length);
  return { mine: mine.map(({ event, times }) => [say(event), times]), others: others.map(say) };
}

test('a long absence leads with what befell the reader, then the cards that others lost, then the latest', () => {
  expect(told(0)).toEqual({
    mine: [
      ['You lost a Contessa for the failed challenge.', 1],
      ['You ran out of time.', 2],
    ],
    others: ['Edu lost a Contessa for the unproven claim.', 'Edu asked for foreign aid.', 'Edu took 2 coins.'],
  });
});

test('a theft befalls its victim, and nothing befalls a spectator', () => {
  expect(told(2).mine).toContainEqual(['Beatriz stole 2 coins from you.', 1]);
  expect(told(1).mine).toEqual([]);
  expect(told(null).mine).toEqual([]);
});

test('a short story is told whole, in order', () => {
  const story = storyFor(0).slice(0, 5);
  expect(digestOf(story, 0, 5)).toEqual({ mine: [], others: story, omitted: 0 });
});
