import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { createClient } from '../../../clients/sdk/index.ts';
import { ROUTES } from '../../../functions/app/routes.ts';

/** Pages are for people with a browser. */
const CALLABLE = ROUTES.filter(({ serves }) => serves !== 'text/html');

test.each(CALLABLE)('$operationId has a call that fits its route', async (route) => {
  const sent = [];
  const fetch = (url, init) => {
    sent.push({ url: new URL(url), ...init });
    return Response.json({});
  };
  const client = createClient({ baseUrl: 'http://127.0.0.1:1/', token: 'secret', fetch });
  expect(client, 'add the call to clients/sdk').toHaveProperty(route.operationId);

  const values = [...route.path.matchAll(/{(\w+)}/g)].map(([, name]) => `a/${name}?`);
  const input = route.body || route.query ? [{ given: 'yes' }] : [];
  await client[route.operationId](...values, ...input, { idempotencyKey: 'mine' });

  const [{ url, method, body, headers }] = sent;
  expect({ method, path: url.pathname, search: url.search, body, key: headers.get('idempotency-key') }).toEqual({
    method: route.method,
    path: route.path.replace(/{(\w+)}/g, 'a%2F$1%3F'),
    search: route.query && !route.body ? '?given=yes' : '',
    body: route.body && '{"given":"yes"}',
    key: route.creates ? 'mine' : null,
  });
  expect(headers.get('authorization')).toBe('Bearer secret');
});

test('every call has a route', () => {
  const { send: _, ...calls } = createClient({ baseUrl: '' });
  expect(Object.keys(calls).sort()).toEqual(CALLABLE.map(({ operationId }) => operationId).sort());
});

test('for a browser it bundles from its own folder alone, and leaves out what is not used', async () => {
  const bundle = (names) =>
    build({
      stdin: { contents: `export ${names} from './clients/sdk/index.ts'`, resolveDir: '.' },
      bundle: true,
      format: 'esm',
      metafile: true,
      write: false,
    });
  const [whole, part] = await Promise.all([bundle('*'), bundle('{ createClient }')]);
  expect(Object.keys(whole.metafile.inputs).filter((path) => !path.startsWith('clients/sdk/'))).toEqual(['<stdin>']);
  for (const unused of ['webhook-signature', 'code_challenge_method', 'preference-applied']) {
    expect(whole.outputFiles[0].text).toContain(unused);
    expect(part.outputFiles[0].text).not.toContain(unused);
  }
});
