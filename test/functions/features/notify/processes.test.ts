import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../../../functions/local/server.ts';
import { bundle } from '../../../../infra/bundle.ts';
import { SECOND } from '../../../../shared/base/time.ts';
import { apiClient } from '../../../support/client.ts';
import { eventually, listen, ON_LOOPBACK } from './table.ts';

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'coup-notify-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

it('sends, after kill -9, a notice that was only committed and one that was on its way', async () => {
  const env = { ...ON_LOOPBACK, PORT: '0', COUP_DATA_DIR: temporaryFolder() };
  const doomed = fork(join(import.meta.dirname, 'doomed-server.ts'), { env, execArgv: ['--import', 'tsx'] });
  onTestFinished(() => void doomed.kill('SIGKILL'));
  const [url] = await once(doomed, 'message');
  const client = apiClient((path, init) => fetch(url + path, init));
  async function gameWithWebhook() {
    const { id, seats } = await client.startGame(2);
    const hook = await listen(seats[1], 'webhook', { kinds: ['prompt.opened'] });
    return { hook, move: () => seats[0].move(id, { type: 'income' }) };
  }
  const [onItsWay, committed] = [await gameWithWebhook(), await gameWithWebhook()];

  onItsWay.hook.hang();
  await onItsWay.move();
  await eventually(() => expect(onItsWay.hook.requests).toHaveLength(1));
  doomed.send('arm');
  await once(doomed, 'message');
  const [[, signal]] = await Promise.all([once(doomed, 'exit'), expect(committed.move()).rejects.toThrow()]);
  expect([signal, committed.hook.requests]).toEqual(['SIGKILL', []]);

  onItsWay.hook.answerWith(204);
  const server = await startServer({ env, now: () => Date.now() + 30 * SECOND });
  onTestFinished(() => server.close());
  await eventually(() => expect(committed.hook.types()).toEqual(['prompt.opened']));
  await eventually(() => expect(onItsWay.hook.requests).toHaveLength(2));
  const [before, after] = onItsWay.hook.requests.map(({ headers }) => headers['webhook-id']);
  expect(after).toBe(before);
});

it('keeps every sender out of the API function', () => {
  const inputs = bundle('api', temporaryFolder());
  expect(inputs).toContain('functions/features/notify/manage.ts');
  expect(inputs.filter((input) => /web-push|nodemailer|notify\/(senders|guarded-client)/.test(input))).toEqual([]);
});
