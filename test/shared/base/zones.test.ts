import { expect, it } from 'vitest';
import { SignUpRequest } from '../../../shared/protocol/requests/players.ts';

const read = (timeZone) => SignUpRequest.safeParse({ name: 'Ana', timeZone });

it.each([
  [' america/sao paulo', 'America/Sao_Paulo'],
  ['ASIA/KOLKATA', 'Asia/Kolkata'],
  ['europe/kyiv', 'Europe/Kyiv'],
  ['us/eastern', 'US/Eastern'],
  ['america/argentina/buenos_aires', 'America/Argentina/Buenos_Aires'],
  ['etc/utc', 'Etc/UTC'],
  ['gmt', 'GMT'],
  ['cet', 'CET'],
  ['jst', 'Asia/Tokyo'],
])('spells %j as %s', (typed, zone) => {
  expect(read(typed).data.timeZone).toBe(zone);
});

it.each([
  ['BST', /Europe\/London or Asia\/Dhaka/],
  [' ast', /America\/Halifax/],
  ['EST', /America\/New_York/],
  ['BRT', /abbreviation.*America\/Sao_Paulo/],
  ['NET', /must be an IANA time zone/],
  ['Mars/Olympus', /must be an IANA time zone/],
])('refuses %j', (typed, message) => {
  expect(read(typed).error.issues).toMatchObject([{ message: expect.stringMatching(message) }]);
});
