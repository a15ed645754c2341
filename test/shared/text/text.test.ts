import { expect, test } from 'vitest';
import { LOCALES, matchLocale } from '../../../shared/base/locale.ts';
import { eventFor, prompts } from '../../../shared/engine/index.ts';
import * as text from '../../../shared/text/index.ts';
import { RULE_MIXES, randomGame, seededRandom } from '../../support/random-games.ts';

const names = ['Ana', 'Bia', 'Caio', 'Dani'];

test.each(LOCALES)('in %s every event is a sentence, and the options of a prompt read differently', (locale) => {
  const random = seededRandom(31);
  const sentences = new Set();
  for (let game = 0; game < 120; game++) {
    const count = 2 + (game % 3);
    const { start, steps } = randomGame(random.oneOf(RULE_MIXES), count, random);
    for (const { events, state } of [start, ...steps]) {
      const audience = { locale, names, viewer: random.oneOf([null, 0, 1]) };
      for (const event of events) {
        const sentence = text.narrate(eventFor(event, audience.viewer), audience);
        if (sentence.includes(names[audience.viewer])) throw new Error(`The viewer is named in: ${sentence}`);
        sentences.add(sentence);
      }
      const options = prompts(state)[0]?.options ?? [];
      const labels = new Set(options.map((move) => text.moveLabel(move, audience)));
      if (labels.size < options.length) throw new Error(`Two options share a label among ${[...labels]}`);
    }
  }
  expect([...sentences].filter((it) => !/^[A-Z].*\.$/.test(it) || /undefined|null|NaN| {2}/.test(it))).toEqual([]);
});

test.each([
  [0, 'en', 'You paid 3 coins and claimed the Assassin to assassinate Bia.'],
  [1, 'en', 'Ana paid 3 coins and claimed the Assassin to assassinate you.'],
  [1, 'pt-BR', 'Ana pagou 3 moedas e alegou ter o Assassino para assassinar você.'],
])('seat %i hears a declaration in %s', (viewer, locale, sentence) => {
  const event = { type: 'action_declared', seat: 0, action: 'assassinate', target: 1, claim: 'assassin', cost: 3 };
  expect(text.narrate(event, { locale, names, viewer })).toBe(sentence);
});

test('typed words find their role, action or answer', () => {
  for (const word of ['Capitão', 'Capita\u0303o', 'capitao', ' CAPTAIN ', '7'])
    expect(text.matchRole(word)).toBe('captain');
  expect([text.matchRole('k'), text.matchRole('12', { inquisitor: true })]).toEqual(['ambassador', 'inquisitor']);
  for (const word of ['extorsão', 'EXTORSAO', 'steal']) expect(text.matchAction(word)).toBe('steal');
  for (const word of ['Ajuda  Externa', 'foreign-aid', 'foreign_aid'])
    expect(text.matchAction(word)).toBe('foreign_aid');
  expect(text.matchMoveType('Contestar')).toBe('challenge');
  expect(['', 'king', 'constructor'].map((word) => text.matchRole(word) ?? text.matchAction(word))).toEqual([
    null,
    null,
    null,
  ]);
  expect(['pt_BR.UTF-8', 'PT', 'en-GB', 'es', undefined].map(matchLocale)).toEqual([
    'pt-BR',
    'pt-BR',
    'en',
    null,
    null,
  ]);
});

test('durations are written and read', () => {
  expect(text.formatDuration(93_700, 'en')).toBe('1 day and 2 hours');
  expect([7200, 61, -5].map((it) => text.formatDuration(it, 'pt-BR'))).toEqual([
    '2 horas',
    '1 minuto e 1 segundo',
    '0 segundos',
  ]);
  const read = { '12h': 43_200, '2 Dias': 172_800, '1h30': 5400, '1,5d': 129_600, '1 hour and 5 min': 3900, 90: 90 };
  for (const [typed, seconds] of Object.entries(read)) expect(text.parseDuration(typed)).toBe(seconds);
  for (const typed of ['', 'soon', '-1h', '2 months', '1,000s']) expect(text.parseDuration(typed)).toBeNull();
});

test('a deadline is told on the wall clock of its reader', () => {
  const [at, now] = ['2027-01-05T01:30:00Z', Date.parse('2027-01-04T12:00:00Z')];
  expect(text.formatDeadline(at, { locale: 'en' })).toBe('Tue 5 Jan at 01:30 UTC');
  expect(text.formatDeadline(at, { locale: 'en', timeZone: 'Asia/Kolkata', now })).toBe('tomorrow at 07:00');
  expect(text.formatDeadline(at, { locale: 'pt-BR', timeZone: 'America/Sao_Paulo', now })).toBe('hoje às 22:30');
  expect(text.formatDeadline(at, { locale: 'pt-BR', timeZone: 'America/Sao_Paulo' })).toBe('seg., 4 de jan. às 22:30');
});

test('text for a terminal keeps letters and emoji and loses its controls', () => {
  expect(text.forTerminal('Zoë 👩‍🚀\r\n\u001b]0;x\u0007\u009b\u202e')).toBe('Zoë 👩‍🚀 \ufffd]0;x\ufffd\ufffd\ufffd');
});
