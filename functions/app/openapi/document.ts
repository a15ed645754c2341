// Builds the OpenAPI document. Only `npm run openapi` and the tests run this: the server sends the committed file.
import { PROBLEMS } from '../../../shared/protocol/index.ts';
import { ROUTE_GROUPS } from '../routes.ts';
import { INFO, SECURITY_SCHEMES } from './introduction.ts';
import { type Components, operationOf, SHARED_PARAMETERS } from './operation.ts';
import { componentSchemas, namedSchemas, reachableFrom } from './schemas.ts';
import { webhooksOf } from './webhooks.ts';

export function buildDocument() {
  const names = namedSchemas();
  const components: Components = { names, schemas: componentSchemas(names), responses: {}, examples: {} };
  const paths: Record<string, Record<string, unknown>> = {};
  for (const { name: tag, routes } of ROUTE_GROUPS) {
    for (const route of routes) {
      paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operationOf(route, tag, components) };
    }
  }
  const { schemas, responses, examples } = components;
  const webhooks = webhooksOf(schemas);
  return {
    openapi: '3.1.0',
    info: INFO,
    servers: [{ url: '/', description: 'The server that this document came from' }],
    tags: ROUTE_GROUPS.map(({ name, description }) => ({ name, description })),
    paths,
    webhooks,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      parameters: SHARED_PARAMETERS,
      responses,
      schemas: reachableFrom({ paths, webhooks, responses }, schemas),
      examples,
    },
    'x-problems': PROBLEMS,
  };
}

export function documentText(): string {
  return `${JSON.stringify(buildDocument(), null, 2)}\n`;
}
