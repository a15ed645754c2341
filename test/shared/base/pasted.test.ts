import { expect, it } from 'vitest';
import { codeIn } from '../../../shared/base/pasted.ts';

const SITE = 'https://coup.example';
const RECOVERY = 'X4TB1-HV6ZE-7KQ2M-9C3WD';

it.each([
  ['7gq2m 4xw9t', '7gq2m 4xw9t'],
  ['“7GQ2M4XW9T”.', '7GQ2M4XW9T'],
  ['7GQ2M4XW9T?fbclid=a/b#c', '7GQ2M4XW9T'],
  [`${SITE}/join/7GQ2M4XW9T.`, '7GQ2M4XW9T'],
  [`${SITE}/join/7GQ2M4XW9T/?fbclid=IwAR0-x_y#_=_`, '7GQ2M4XW9T'],
  [`Join my game (${SITE}/join/7GQ2M4XW9T), it starts at 9/10!`, '7GQ2M4XW9T'],
  [`https://l.example/l.php?u=${encodeURIComponent(`${SITE}/join/7GQ2M4XW9T?fbclid=x`)}&h=1`, '7GQ2M4XW9T'],
  [`${SITE}/games/r5h8d2wz6c0n3yjf?inviteCode=7GQ2M4XW9T`, '7GQ2M4XW9T'],
  [`${SITE}/games/r5h8d2wz6c0n3yjf/?fbclid=x`, 'r5h8d2wz6c0n3yjf'],
  [`${SITE}/transfer?fbclid=x#K7M2-QX94.`, 'K7M2-QX94'],
  ['#K7M2-QX94?fbclid=x', 'K7M2-QX94'],
  [`<${SITE}/games/r5h8d2wz6c0n3yjf/claim#N5RJ0FY2GPAC3WD8K7M2>`, 'N5RJ0FY2GPAC3WD8K7M2'],
  [`Keep your recovery code ${SITE}/signin ${RECOVERY}`, RECOVERY],
  ['…', ''],
])('finds the code in %s', (pasted, code) => {
  expect(codeIn(pasted)).toBe(code);
});
