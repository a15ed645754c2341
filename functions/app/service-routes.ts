import type { RouteGroup } from '../features/feature.ts';
import { jsonResponse } from '../http/respond.ts';
import { route } from '../http/route.ts';
import type { OpenApiDocument } from './docs/page.ts';
import { requireReadiness } from './readiness.ts';

/** Loaded on first use, so that no other request's cold start pays for it. */
async function committedDocument(): Promise<OpenApiDocument> {
  const file: { default: unknown } = await import('../../openapi.json', { with: { type: 'json' } });
  return file.default as OpenApiDocument;
}

const routes = [
  route(
    {
      operationId: 'getHealth',
      method: 'GET',
      path: '/health',
      summary: 'Check that the server is up',
      access: 'public',
      returns: 'Health',
      rate: 'free',
    },
    async () => ({ status: 'ok' as const }),
  ),
  route(
    {
      operationId: 'getReadiness',
      method: 'GET',
      path: '/ready',
      summary: 'Check that the server can store a move',
      description:
        'For monitoring. It fails while the store takes no write or read, a restore is unfinished, or the master key is not that of the data. An answer may be five seconds old.',
      access: 'public',
      returns: 'Health',
      rate: 'free',
    },
    async ({ services }) => {
      await requireReadiness(services);
      return { status: 'ok' as const };
    },
  ),
  route(
    {
      operationId: 'getServer',
      method: 'GET',
      path: '/v1/server',
      summary: 'See how this server is set up',
      access: 'public',
      returns: 'ServerInfo',
    },
    async ({ services: { settings } }) => ({
      signup: settings.signup,
      publicUrl: settings.publicUrl,
      maxWaitSeconds: settings.maxWaitSeconds,
    }),
  ),
  route(
    {
      operationId: 'getOpenApi',
      method: 'GET',
      path: '/openapi.json',
      summary: 'Get this API as an OpenAPI 3.1 document',
      access: 'public',
      serves: 'application/json',
    },
    async () => jsonResponse(JSON.stringify(await committedDocument()), 200, { 'cache-control': 'max-age=300' }),
  ),
  route(
    {
      operationId: 'getDocs',
      method: 'GET',
      path: '/docs',
      summary: 'Read and try this API',
      access: 'public',
      serves: 'text/html',
    },
    async () => (await import('./docs/page.ts')).docsPage(await committedDocument()),
  ),
];

export const serviceRoutes: RouteGroup = { name: 'Service', description: 'About this server.', routes };
