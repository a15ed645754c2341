import { expect, it } from 'vitest';
import { createWorld } from '../../support/world.ts';

it('keeps a token out of old caches, and names a lacking scope where a page can read it', async () => {
  const world = await createWorld();
  const issued = await (await world.signUp('Ana')).post('/v1/me/tokens', { name: 'A bot', scopes: ['read'] });
  expect(issued.headers.get('pragma')).toBe('no-cache');
  const { status, headers } = await world.as(issued.body.token).post('/v1/games', {});
  expect([status, headers.get('www-authenticate')]).toEqual([403, 'Bearer error="insufficient_scope"']);
  expect(headers.get('access-control-expose-headers')).toContain('WWW-Authenticate');
});
