import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { onTestFinished } from 'vitest';
import { ok } from './client.ts';
import { createWorld } from './world.ts';

/** No test here runs the worker while a notice is due, so nothing is ever sent to it. */
export const HOOK = { type: 'webhook', url: 'http://127.0.0.1:9/hook' };
export const HOOKS_ALLOWED = { COUP_ALLOW_PRIVATE_TARGETS: '127.0.0.1' };

export const outcome = ({ status, body }) => (status < 400 ? status : body.code);

export async function personalToken(world, player, scopes, more = {}) {
  const { id, token } = ok(await player.post('/v1/me/tokens', { name: 'Script', scopes, ...more }));
  return { id, ...world.as(token) };
}

/** A world behind a real port. `/callback` stands for an app's own page. */
export async function servedWorld(env = {}) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const world = await createWorld({ env: { COUP_PUBLIC_URL: url, ...env } });
  const answer = (request, bindings) =>
    new URL(request.url).pathname === '/callback' ? new Response('Back') : world.app.fetch(request, bindings);
  server.on('request', getRequestListener(answer, { overrideGlobalObjects: false }));
  return { ...world, url };
}
