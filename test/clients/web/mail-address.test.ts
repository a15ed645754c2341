import { expect, test } from 'vitest';
import { mailAddressIn } from '../../../clients/web/channels/mail-address.ts';

test.each([
  ["ana.o'neil+coup@mail.example.org", "ana.o'neil+coup@mail.example.org"],
  ['Ana Luísa <ana@example.org>', 'ana@example.org'],
  ['mailto:ana@example.org.', 'ana@example.org'],
  ['ana@gmail', null],
  ['ana@example.org, bia@example.org', null],
])('the address in %j is %j', (typed, address) => {
  expect(mailAddressIn(typed)).toBe(address);
});
