// Holds every answer of the API to the OpenAPI document that today's routes give.
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { onTestFinished } from 'vitest';
import { buildDocument } from '../../functions/app/openapi/document.ts';

/** The document lets answers gain fields. Here, a field that it does not declare is a fault. */
function closed(schemas) {
  return JSON.parse(JSON.stringify(schemas), (_, value) =>
    value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value,
  );
}

function prepare() {
  const document = JSON.parse(JSON.stringify(buildDocument()));
  const ajv = addFormats(
    new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } }),
  );
  ajv.addSchema({ components: { schemas: closed(document.components.schemas) } }, 'spec');
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      pattern: new RegExp(`^${path.replace(/{\w+}/g, '[^/]+')}/?$`),
    })),
  );
  return { document, ajv, operations };
}

let prepared;
const spec = () => (prepared ??= prepare());

/** Why a value does not fit a schema of the document, or null. Each named schema is compiled once, on first use. */
export function misfit(schema, value) {
  if (schema.allOf) return schema.allOf.map((part) => misfit(part, value)).find(Boolean) ?? null;
  const { ajv } = spec();
  const validate = schema.$ref ? ajv.getSchema(`spec${schema.$ref}`) : ajv.compile(schema);
  if (validate(value)) return null;
  const telling = validate.errors.filter(({ keyword }) => keyword !== 'const').slice(0, 6);
  return (
    telling
      .map(({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`)
      .join('; ') || 'a constant differs'
  );
}

/** How an answer departs from the document, or null. */
export async function departure(method, path, response) {
  const { document, operations } = spec();
  const type = response.headers.get('content-type')?.split(';')[0];
  const operation = operations.find((known) => known.method === method && known.pattern.test(path));
  if (!operation) {
    const isProblem = type === 'application/problem+json' && method !== 'HEAD';
    return isProblem ? misfit({ $ref: '#/components/schemas/Problem' }, await response.json()) : null;
  }

  const text = await response.text();
  const fault = (why) =>
    why && `${operation.operationId} answered ${response.status}: ${why}. Body: ${text.slice(0, 300)}`;
  const listed = operation.responses[response.status];
  if (!listed) return fault('the route does not declare this status');
  const { headers = {}, content } = listed.$ref ? document.components.responses[listed.$ref.split('/').pop()] : listed;
  const missing = Object.keys(headers).find((name) => !response.headers.has(name));
  if (missing) return fault(`${missing} is missing`);
  if (!content) return fault(text === '' ? null : 'it should have no body');
  if (!content[type]) return fault(`the route does not declare ${type}`);
  return fault(content[type].schema ? misfit(content[type].schema, JSON.parse(text)) : null);
}

/**
 * Makes the running test fail if the app gives any answer that departs from the document, whoever was calling.
 * `atEnd` is handed the check that throws.
 */
export function conforming(app, atEnd = onTestFinished) {
  const faults = new Set();
  const answer = app.fetch;
  app.fetch = async (request, ...rest) => {
    const response = await answer(request, ...rest);
    const fault = await departure(request.method, new URL(request.url).pathname, response.clone());
    if (fault) faults.add(fault);
    return response;
  };
  atEnd(() => {
    if (faults.size > 0)
      throw new Error(`Answers depart from the OpenAPI document:\n${[...faults].slice(0, 5).join('\n')}`);
  });
  return app;
}
