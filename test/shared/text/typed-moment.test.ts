import { expect, test } from 'vitest';
import { momentOn } from '../../../shared/base/calendar.ts';
import { parseMoment, splitSpan } from '../../../shared/text/typed-moment.ts';

// A Friday morning, three hours behind UTC.
const now = Date.parse('2026-12-25T10:00:00-03:00');
const read = (text, more = {}) =>
  parseMoment(text, { timeZone: 'America/Sao_Paulo', locale: 'en', now, after: now, edge: 'start', ...more });
const at = (wallClock) => Date.parse(`${wallClock}-03:00`);

test.each([
  ['2026-12-30T10:00', ['5d', '5 days', 'em 5 dias', '120h']],
  ['2027-01-08T10:00', ['2 weeks', '2w', '2 semanas', '1 week and 7 days']],
  ['2026-12-26T00:00', ['tomorrow', 'Amanhã', 'sat', 'sábado', '26/12', '12/26', '26.12.26']],
  ['2026-12-28T00:00', ['monday', 'next Monday', 'segunda-feira', 'na segunda', 'seg']],
  ['2027-01-01T00:00', ['friday', '1º de janeiro', 'Jan 1st', '1/1', '1jan', 'January 1, 2027.']],
  ['2027-01-04T18:00', ['Mon 4 Jan at 18:00', 'seg., 4 de jan. às 18:00', '4 jan 18h', 'Jan 4th at 6pm']],
  [
    '2027-01-04T18:30',
    ['2027-01-04 18:30', '2027-01-04T18:30', '2027-01-04T21:30:00Z', '4 jan 6:30 PM', '18h30 4 jan'],
  ],
  ['2026-12-26T09:00', ['9:00', '9am', 'amanhã às 9h']],
  ['2028-02-29T00:00', ['29 feb']],
])('%s is typed as %j', (moment, texts) => {
  expect(texts.map((text) => read(text))).toEqual(texts.map(() => at(moment)));
});

test('a last day counts whole, and 4/1 is read only where it is clear', () => {
  expect(read('4 jan', { edge: 'end' })).toBe(at('2027-01-05T00:00'));
  expect(read('4/1', { locale: 'pt-BR' })).toBe(at('2027-01-04T00:00'));
  const unclear = ['4/1', '', '5', 'soon', '31 feb', 'jan', 'friday 25:00', '13pm', '4 jam', '2027-01', '9999-12-31'];
  expect(unclear.map((text) => read(text))).toEqual(unclear.map(() => null));
});

test.each([
  ['from 2 jan to 9 jan', '2 jan', '9 jan'],
  ['de 2 de jan a 9 de jan', '2 de jan', '9 de jan'],
  ['2/1 - 9/1', '2/1', '9/1'],
  ['from monday for 5 days', 'monday', '5 days'],
  ['até sexta', undefined, 'sexta'],
  ['5d', undefined, '5d'],
])('"%s" runs from %s until %s', (text, from, until) => {
  expect(splitSpan(text)).toEqual({ from, until });
});

test('a day whose midnight is skipped starts when its clocks do', () => {
  expect(momentOn('America/Santiago', '2026-09-06')).toBe(Date.parse('2026-09-06T01:00-03:00'));
  expect(momentOn('Europe/Rome', '2027-03-28', 12 * 3_600_000)).toBe(Date.parse('2027-03-28T12:00+02:00'));
});
