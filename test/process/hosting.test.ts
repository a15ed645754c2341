// The server as a host sets it up: with a settings file, behind Caddy, and sending over real TLS. All on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:https';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect, it, onTestFinished } from 'vitest';
import { createGuardedClient } from '../../functions/features/notify/guarded-client.ts';
import { startServer } from '../../functions/local/server.ts';
import { makeCertificate } from '../support/certificate.ts';
import { apiClient, ok } from '../support/client.ts';
import { findProgram, freePort } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { ROOT, until } from './server-process.ts';

const [openssl, mailpit, caddy] = ['openssl', 'mailpit', 'caddy'].map((name) => findProgram(name));

/** Runs a program until the test ends, and gives all that it has printed so far. */
function launch(program, args, env) {
  const child = spawn(program, args, { cwd: ROOT, env });
  const exited = once(child, 'exit');
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (printed += chunk));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return () => {
    if (child.exitCode !== null) throw new Error(`${program} ended: ${printed}`);
    return printed;
  };
}

// With either option, mailpit takes no mail in the clear.
const MAIL_SERVERS = [
  ['smtps', '--smtp-require-tls'],
  ['smtp', '--smtp-require-starttls'],
];

it.skipIf(!openssl || !mailpit).each(MAIL_SERVERS)(
  'reads a file, and sends by HTTPS and %s %s',
  async (scheme, tls) => {
    const folder = scratchFolder();
    const { cert, key } = makeCertificate(openssl, folder);
    const hooks = [];
    const receiver = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, async (incoming, response) => {
      hooks.push({ body: await text(incoming), headers: incoming.headers });
      response.writeHead(204).end();
    });
    await once(receiver.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => receiver.close().closeAllConnections());
    const url = `https://127.0.0.1:${receiver.address().port}/hook`;
    const distrusting = createGuardedClient({ allowed: ['127.0.0.1'] });
    await expect(distrusting({ url, headers: {}, body: '' })).rejects.toThrow(/SELF_SIGNED/);

    const [web, smtp] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
    const places = ['--listen', web, '--smtp', smtp, '--database', join(folder, 'mail.db')];
    const secure = ['--smtp-tls-cert', cert, '--smtp-tls-key', key, tls, '--smtp-auth-accept-any'];
    launch(mailpit, [...places, ...secure, '--disable-version-check', '--smtp-disable-rdns'], {});
    const settings = `PORT=0
    COUP_DATA_DIR=~/data
    COUP_ALLOW_PRIVATE_TARGETS=127.0.0.1
    COUP_SMTP_URL=${scheme}://coup:secret@${smtp}
    COUP_MAIL_FROM="Coup <coup@example.org>"
    COUP_SIGN_UP=invite`;
    writeFileSync(join(folder, 'settings'), settings);
    const env = { HOME: folder, COUP_ENV_FILE: join(folder, 'settings'), NODE_EXTRA_CA_CERTS: cert };
    const printed = launch(process.execPath, ['--import', 'tsx', 'cli/main.ts', 'serve'], env);
    const server = await until('the server runs', () => /running at (\S+)\n/.exec(printed())?.[1]);
    expect(readFileSync(join(folder, 'data/master.key'), 'utf8')).toHaveLength(65);

    const ana = await apiClient((path, init) => fetch(server + path, init)).signUp('Ana');
    const { id, secret } = ok(await ana.post('/v1/me/channels', { type: 'webhook', url }));
    ok(await ana.post(`/v1/me/channels/${id}/test`));
    ok(await ana.post('/v1/me/channels', { type: 'email', address: 'ana@example.org' }));
    const { body, headers } = await until('the webhook comes', () => hooks[0]);
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'channel.test' });
    const mails = () => fetch(`http://${web}/api/v1/messages`).then((response) => response.json());
    const mail = await until('the mail comes', async () => (await mails().catch(() => null))?.messages[0]);
    expect(mail.To).toMatchObject([{ Address: 'ana@example.org' }]);
    expect(printed()).toContain('COUP_SIGN_UP is not a setting, and is ignored. The nearest is COUP_SIGNUP.');
  },
);

// Only Linux has more than one loopback address to call from.
it.skipIf(!openssl || !caddy || process.platform !== 'linux')("works behind the docs' Caddyfile", async () => {
  const folder = scratchFolder();
  const { cert, key } = makeCertificate(openssl, folder);
  const server = await startServer({ env: { PORT: '0', COUP_DATA_DIR: join(folder, 'data'), COUP_TRUST_PROXY: '1' } });
  onTestFinished(() => server.close());
  const port = await freePort();
  const [site] = /^coup\.example\.org \{.*?^\}/ms.exec(readFileSync(join(ROOT, 'docs/deploy.md'), 'utf8'));
  const onLoopback = site
    .replace('coup.example.org {', `https://localhost:${port} {\nbind 127.0.0.1\ntls ${cert} ${key}`)
    .replace('127.0.0.1:8787', new URL(server.url).host);
  writeFileSync(join(folder, 'Caddyfile'), `{\nadmin off\nauto_https off\n}\n${onLoopback}`);
  const printed = launch(caddy, ['run', '--config', join(folder, 'Caddyfile')], { HOME: folder });
  await until('Caddy runs', () => printed().includes('serving initial configuration'));

  const from = (localAddress) =>
    apiClient(async (path, { body, ...init }) => {
      const headers = { ...init.headers, host: `localhost:${port}` };
      const sent = request({ ...init, headers, host: '127.0.0.1', port, path, localAddress, ca: readFileSync(cert) });
      const [response] = await once(sent.end(body), 'response');
      return Response.json(await json(response), { status: response.statusCode, headers: response.headers });
    });
  const [ana, bia] = [from('127.0.0.2'), from('127.0.0.3')];

  const table = await ana.startGame(2);
  const [mover, waiter] = table.seats;
  const before = await waiter.get(table.path);
  const poll = waiter.get(table.path, { 'if-none-match': before.headers.get('etag'), prefer: 'wait=25' });
  await mover.move(table.id, { type: 'income' });
  const { body, headers } = await poll;
  expect([body.turnNumber, headers.get('preference-applied')]).toEqual([2, 'wait=25']);

  // Whatever address a client claims, its wrong codes count against its own, and against nobody else's.
  const guess = async (client, claimed) => {
    const body = { recoveryCode: 'AAAAA-AAAAA-AAAAA-AAAAA' };
    return (await client.as().post('/v1/tokens/recover', body, { 'x-forwarded-for': claimed })).status;
  };
  const statuses = [];
  while (statuses.length < 100 && !statuses.includes(429))
    statuses.push(await guess(ana, `127.0.1.${statuses.length}`));
  expect([statuses.at(-1), await guess(bia, '127.0.0.2')]).toEqual([429, statuses[0]]);
});
