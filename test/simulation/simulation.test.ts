import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';

const RARE_FAULTS = ['apiDied', 'endpointFailed', 'endpointHung'];

/** In a process of its own, since a simulation takes over timers and randomness. */
function simulate(...args) {
  const command = ['--import', 'tsx', join(import.meta.dirname, 'main.ts'), '--json', ...args];
  return new Promise((resolve, reject) => {
    execFile(process.execPath, command, (error, stdout) =>
      stdout ? resolve({ ...JSON.parse(stdout), exitCode: error?.code ?? 0 }) : reject(error),
    );
  });
}

it('finds no violation while faults strike', async () => {
  const { counts, faults, violations, exitCode } = await simulate('--games', '20');
  expect({ violations, exitCode }).toEqual({ violations: {}, exitCode: 0 });
  // A lobby whose only guest is deleted never starts.
  expect(counts.games).toBeGreaterThanOrEqual(16);
  for (const [name, count] of Object.entries({ ...counts, ...faults })) {
    if (!RARE_FAULTS.includes(name)) expect(count, name).toBeGreaterThan(0);
  }
}, 180_000);

it('notices a broken conditional write, in the same way each time', async () => {
  const run = () => simulate('--games', '4', '--break', 'conditional-write');
  const first = await run();
  expect(first.exitCode).toBe(1);
  expect(Object.keys(first.violations)).toEqual(expect.arrayContaining(['acknowledged move', 'one log']));
  expect(await run()).toEqual(first);
}, 180_000);
