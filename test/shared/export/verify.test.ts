import { describe, expect, it } from 'vitest';
import { hashSeed } from '../../../shared/engine/index.ts';
import { checksumOf } from '../../../shared/export/checksum.ts';
import { exportGame, pageOfExport, verifyExport } from '../../../shared/export/index.ts';
import { GameExport } from '../../../shared/protocol/index.ts';
import { endedMatch } from '../../support/ended-match.ts';
import { RULE_MIXES } from '../../support/random-games.ts';

const saved = (value) => JSON.parse(JSON.stringify(value));
const exportOf = (number, options) => saved(exportGame(endedMatch(number, options).batches));
const honest = exportOf(7, { settings: { rules: { preset: 'official' } } });

/** The verdict on a forgery whose author took care to redo the checksum. */
function forged(edit, original = honest) {
  const file = saved(original);
  edit(file);
  return verifyExport({ ...file, checksum: checksumOf(file) });
}
const first = (file, type) => file.events.find((event) => event.type === type);
const tamperedAt = (seq, problem) => ({ status: 'tampered', seq, problem: expect.stringMatching(problem) });

function* leavesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) yield path;
  else for (const [key, part] of Object.entries(value)) yield* leavesOf(part, [...path, key]);
}

describe('an honest export', () => {
  it('verifies and fits its schema, under a spread of rule sets', () => {
    const types = new Set();
    for (let number = 0; number < RULE_MIXES.length; number += 7) {
      const file = exportOf(number, { seats: 2 + (number % 4), settings: { rules: RULE_MIXES[number] } });
      expect(verifyExport(file, file.seedHash)).toMatchObject({ status: 'verified' });
      expect(GameExport.parse(file)).toEqual(file);
      for (const { type } of file.events) types.add(type);
    }
    const rare = ['card_drafted', 'card_replaced', 'card_returned', 'seat_resigned', 'seat_absent', 'block_fell'];
    expect([...types]).toEqual(expect.arrayContaining(rare));
  });

  it('is cut into pages that lose nothing', () => {
    const pages = [pageOfExport(honest, 0, 2000)];
    while (pages.at(-1).next !== null) pages.push(pageOfExport(honest, pages.at(-1).next, 2000));
    expect(pages.length).toBeGreaterThan(3);
    expect(pages.flatMap(({ events }) => events)).toEqual(honest.events);
    expect(verifyExport(pages[0])).toEqual({ status: 'unreadable', problem: expect.stringContaining('after=') });
  });
});

describe('tampering', () => {
  it('is found whichever single value is changed', () => {
    const short = exportOf(3, { seats: 2 });
    for (const path of leavesOf(short)) {
      const file = saved(short);
      const parent = path.slice(0, -1).reduce((part, key) => part[key], file);
      const old = parent[path.at(-1)];
      parent[path.at(-1)] = { number: old + 1, boolean: !old }[typeof old] ?? (old === 'duke' ? 'captain' : 'duke');
      expect(verifyExport(file).status, path.join('.')).not.toBe('verified');
    }
  });

  it('is placed at the first event that is wrong', () => {
    const { seq } = first(honest, 'cards_dealt');
    const stacked = forged((file) => {
      first(file, 'cards_dealt').deck.reverse();
      file.events.at(-1).winner = 9;
    });
    expect(stacked).toEqual(tamperedAt(seq, /"cards_dealt", deck is .* but the seed and the moves give/));
  });

  it.each(
    [
      ['a later shuffle', 'cards_exchanged', (event) => event.deck.reverse(), /deck is/],
      ['an amount', 'coins_gained', (event) => event.amount++, /amount is \d, but the rules give/],
      ['a hidden bluff', 'action_declared', (event) => (event.bluff = !event.bluff), /bluff is/],
      ['a move out of turn', 'action_declared', (event) => (event.seat = 2), /nothing was asked of that seat/],
      [
        'a coup without coins',
        'action_declared',
        (event) => Object.assign(event, { action: 'coup', target: 1 }),
        /not among its options/,
      ],
      ['the order of seats', 'game_started', (event) => event.players.reverse(), /players is/],
    ].map(([name, type, edit, problem]) => ({ name, type, edit, problem })),
  )('names $name', ({ type, edit, problem }) => {
    expect(forged((file) => edit(first(file, type)))).toEqual(tamperedAt(first(honest, type).seq, problem));
  });

  it('names a missing event, and a log that was cut short', () => {
    expect(forged((file) => file.events.splice(9, 1))).toEqual(tamperedAt(10, /missing or out of place/));
    expect(forged((file) => file.events.pop())).toEqual(tamperedAt(honest.events.length, /stops before the game ends/));
  });

  it('names a move passed off as a time-out', () => {
    const { seq, at, seat } = honest.events.find(
      ({ type, action }) => type === 'action_declared' && action !== 'income',
    );
    const verdict = forged((file) => {
      file.events.splice(seq - 1, 0, { at, type: 'timed_out', seat, kind: 'turn' });
      file.events = file.events.map((event, index) => ({ ...event, seq: index + 1 }));
    });
    expect(verdict).toEqual(tamperedAt(seq + 1, /but its time-out plays \{"type":"income"\}/));
  });

  it('names another seed, and a whole other game when given the hash from the start', () => {
    expect(forged((file) => Object.assign(file, { seed: 'ab'.repeat(32) }))).toEqual(
      tamperedAt(null, /hash of the seed/),
    );
    expect(verifyExport(exportOf(8), hashSeed(honest.seed))).toEqual(tamperedAt(null, /the hash from the start is/));
  });

  it('names a false summary', () => {
    expect(forged((file) => Object.assign(file, { winner: 9 }))).toEqual(tamperedAt(null, /^winner is 9/));
    expect(forged((file) => Object.assign(file.seats[1], { name: 'Eve' }))).toEqual(tamperedAt(null, /^seats\[1\]/));
  });
});

it.each([
  [null, /not an exported game/],
  [[], /not an exported game/],
  [{ code: 'game_not_over', detail: 'Wait.' }, /error from the server.*Wait/],
  [{ ...honest, formatVersion: 2 }, /formatVersion is 2/],
  [{ ...honest, id: JSON.parse(`${'['.repeat(50)}${']'.repeat(50)}`) }, /nested/],
])('what is not an export is called so (%#)', (file, problem) => {
  expect(verifyExport(file)).toEqual({ status: 'unreadable', problem: expect.stringMatching(problem) });
});
