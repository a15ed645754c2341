import { expect, test } from 'vitest';
import { LOCALES } from '../../../shared/base/locale.ts';
import { GameEvent } from '../../../shared/protocol/index.ts';
import { narrate } from '../../../shared/text/index.ts';
import { CATALOGUES } from '../../../shared/text/locales/index.ts';
import { withCauses } from '../../../shared/text/narrate.ts';

const audience = { names: ['Ana', 'Bia'], playerIds: ['a', 'b'], viewer: 0, timeZone: 'America/Sao_Paulo' };

test.each(LOCALES)('%s has a sentence for every event type of the API', (locale) => {
  const types = GameEvent.options.map(({ shape }) => shape.type.value);
  expect(Object.keys(CATALOGUES[locale].game.events).sort()).toEqual(types.sort());
});

test.each([
  [{ type: 'host_changed', playerId: 'a' }, 'You became the host.', 'Você passou a organizar a partida.'],
  [
    { type: 'rematch_offered', playerId: 'gone' },
    'Another player asked for a rematch.',
    'Outra pessoa pediu revanche.',
  ],
  [
    { type: 'time_given', seat: 0, by: 1, seconds: 7200 },
    'Bia gave you 2 hours more.',
    'Bia deu mais 2 horas para você.',
  ],
  [
    { type: 'away_started', seat: 1, until: '2027-01-06T12:00:00.000Z' },
    'Bia took time away until Wed 6 Jan at 09:00.',
    'Bia tirou folga até qua., 6 de jan. às 09:00.',
  ],
  [
    { type: 'handover_seconded', seat: 1, by: 0 },
    'You seconded the link for Bia’s seat.',
    'Você aprovou o link para o lugar de Bia.',
  ],
  [
    { type: 'game_ended', winner: null, reason: 'lobby_empty' },
    'The lobby closed because everyone left.',
    'A sala fechou porque todo mundo saiu.',
  ],
  [
    { type: 'player_renamed', playerId: 'b', name: 'Bia', formerName: 'Bea' },
    'Bea now goes by Bia.',
    'Bea mudou de nome para Bia.',
  ],
  [
    { type: 'player_renamed', playerId: 'a', name: 'Ana', formerName: 'An' },
    'You now go by Ana.',
    'Você mudou de nome para Ana.',
  ],
  [
    { type: 'player_renamed', playerId: 'b', name: 'Bia' },
    'A player now goes by Bia.',
    'Alguém mudou de nome para Bia.',
  ],
  [
    { type: 'player_renamed', playerId: 'b', name: '(deleted) 2', formerName: 'Bia', deleted: true },
    'Bia deleted their account.',
    'Bia excluiu a conta.',
  ],
  [
    { type: 'player_renamed', playerId: 'b', name: '(deleted)' },
    'A player deleted their account.',
    'Alguém excluiu a conta.',
  ],
  [
    { type: 'player_left', playerId: 'c', name: '(deleted) 2', removed: false },
    '(deleted) 2 left.',
    '(conta excluída) 2 saiu.',
  ],
  [
    { type: 'outage_ended', seconds: 0 },
    'The server’s clock was put right; nobody lost any time.',
    'O relógio do servidor foi acertado; ninguém perdeu tempo.',
  ],
  [
    { type: 'seat_resigned', seat: 1, revealed: ['captain', 'captain'] },
    'Bia resigned, turning up two Captains.',
    'Bia desistiu e revelou dois Capitães.',
  ],
  [{ type: 'added_in_a_later_release' }, '', ''],
])('%j in words', (event, ...sentences) => {
  expect(['en', 'pt-BR'].map((locale) => narrate(event, { ...audience, locale }))).toEqual(sentences);
});

test('a seat that the clock resigned is not said to have chosen it', () => {
  const missed = { type: 'timed_out', seat: 0, kind: 'turn' };
  const resigned = { type: 'seat_resigned', seat: 0, revealed: ['duke'] };
  const told = (locale, ...before) => narrate(withCauses([...before, resigned]).at(-1), { ...audience, locale });
  expect(told('en', missed)).toBe('You dropped out after too many missed turns, turning up a Duke.');
  expect(told('pt-BR', missed, { type: 'seat_absent', seat: 0 })).toBe(
    'Você saiu da partida por perder turnos seguidos e revelou um Duque.',
  );
  for (const before of [
    [],
    [{ ...missed, seat: 1 }],
    [{ ...missed, kind: 'block' }],
    [missed, { type: 'turn_started' }],
  ])
    expect(told('en', ...before)).toBe('You resigned, turning up a Duke.');
});
