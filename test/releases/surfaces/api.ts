// The HTTP API, as an OpenAPI document gives it.
import { schemaComparer } from './schemas.ts';

const PROSE = ['description', 'title', 'example', 'examples', 'discriminator', 'deprecated'];

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object ?? {}).map(([key, value]) => [key, change(value, key)]));

function withoutProse(value) {
  if (Array.isArray(value)) return value.map(withoutProse);
  if (value === null || typeof value !== 'object') return value;
  const kept = Object.fromEntries(Object.entries(value).filter(([key]) => !PROSE.includes(key)));
  // A field may well be called `title`.
  return mapValues(kept, (part, key) => (key === 'properties' ? mapValues(part, withoutProse) : withoutProse(part)));
}

/** What a program can depend on, and nothing that is only for people to read. */
export function apiSurface({ paths, webhooks, components, 'x-problems': problems }) {
  const resolved = (part) => (part.$ref ? components[part.$ref.split('/')[2]][part.$ref.split('/')[3]] : part);
  const bodies = (part) => mapValues(part?.content, ({ schema }) => withoutProse(schema ?? {}));

  function operationOf({ operationId, security, parameters = [], requestBody, responses }) {
    const answers = Object.entries(mapValues(responses, resolved));
    const failures = answers.filter(([status]) => Number(status) >= 400);
    const problemParts = failures.flatMap(([, answer]) =>
      Object.values(bodies(answer)).flatMap(({ allOf }) => allOf ?? []),
    );
    const problemSchema = problemParts.find(({ $ref }) => $ref);
    return {
      operationId,
      security,
      parameters: Object.fromEntries(
        parameters
          .map(resolved)
          .map(({ in: place, name, required, schema }) => [
            `${place} ${name}`,
            { required, schema: withoutProse(schema) },
          ]),
      ),
      needsBody: requestBody?.required,
      body: bodies(requestBody),
      successes: Object.fromEntries(
        answers
          .filter((answer) => !failures.includes(answer))
          .map(([status, answer]) => [status, { headers: Object.keys(answer.headers ?? {}), body: bodies(answer) }]),
      ),
      problemSchema,
      codes: problemParts.flatMap(({ properties }) => properties?.code.enum ?? []),
    };
  }

  const { oauth, appKey } = components.securitySchemes;
  const { authorizationUrl, tokenUrl, scopes } = oauth.flows.authorizationCode;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operationOf(operation)]),
  );
  return {
    access: [
      `The header ${appKey.name}`,
      ...[authorizationUrl, tokenUrl].map((url) => `The OAuth address ${url}`),
      ...Object.keys(scopes).map((scope) => `The scope ${scope}`),
    ],
    statuses: mapValues(problems, ({ status }) => status),
    routes: Object.fromEntries(routes),
    webhooks: mapValues(webhooks, ({ post }) => operationOf(post)),
    schemas: mapValues(components.schemas, withoutProse),
  };
}

/** Compares each entry with its heir, which must be there. */
function* eachKept(before, now, nameOf, compare) {
  for (const [key, value] of Object.entries(before)) {
    if (key in now) yield* compare(value, now[key], nameOf(key));
    else yield `${nameOf(key)} is gone`;
  }
}

const gone = (before, now, nameOf) =>
  before.filter((name) => !now.includes(name)).map((name) => `${nameOf(name)} is gone`);

/** Whether a caller who has these credentials meets a requirement. The scope `play` includes `read`. */
const meets = (held, needed) =>
  Object.entries(needed).every(
    ([scheme, scopes]) =>
      held[scheme] &&
      scopes.every((scope) => held[scheme].includes(scope) || (scope === 'read' && held[scheme].includes('play'))),
  );

/** Every way in which today's API would break a program written for the released one. */
export function apiBreaks(released, current) {
  const { sent, answered } = schemaComparer(released.schemas, current.schemas);

  function* route(before, now, name) {
    if (before.operationId !== now.operationId) yield `${name} is no longer called ${before.operationId}`;
    for (const held of before.security)
      if (!now.security.some((needed) => meets(held, needed))) yield `${name} no longer admits ${JSON.stringify(held)}`;
    yield* eachKept(
      before.parameters,
      now.parameters,
      (key) => `${name}: ${key}`,
      (old, heir, where) => sent(old.schema, heir.schema, where),
    );
    for (const [key, { required }] of Object.entries(now.parameters))
      if (required && !before.parameters[key]?.required) yield `${name}: ${key} is now required`;
    if (now.needsBody && !before.needsBody) yield `${name} now needs a body`;
    yield* eachKept(before.body, now.body, (type) => `${name}: the ${type} request`, sent);
    yield* eachKept(before.successes, now.successes, (status) => `${name}: status ${status}`, success);
    if (before.problemSchema) yield* answered(before.problemSchema, now.problemSchema ?? {}, `${name}: a problem`);
    yield* gone(before.codes, now.codes, (code) => `${name}: the error ${code}`);
  }

  function* success(before, now, name) {
    yield* gone(before.headers, now.headers, (header) => `${name}: the header ${header}`);
    yield* eachKept(before.body, now.body, (type) => `${name} as ${type}`, answered);
  }

  /** Here the server sends the request, so it is held like an answer. */
  function* webhook(before, now, name) {
    yield* gone(Object.keys(before.parameters), Object.keys(now.parameters), (key) => `${name}: ${key}`);
    yield* eachKept(before.body, now.body, (type) => `${name} as ${type}`, answered);
  }

  const status = (before, now, name) => (before === now ? [] : [`${name} now has status ${now}, not ${before}`]);
  return [
    ...new Set([
      ...gone(released.access, current.access, String),
      ...eachKept(released.statuses, current.statuses, (code) => `The error ${code}`, status),
      ...eachKept(released.routes, current.routes, String, route),
      ...eachKept(released.webhooks, current.webhooks, (type) => `The webhook ${type}`, webhook),
    ]),
  ];
}
