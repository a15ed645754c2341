// Requests made from the OpenAPI document alone, with real values wherever a field's name is known.
import { mutate, ODD_TEXTS, toJson } from './mutate.ts';

export function operationsOf(document) {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );
}

export function requestMaker(document, random) {
  const resolve = (node) =>
    node.$ref
      ? node.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], document)
      : node;

  function generate(reference, name, known) {
    const schema = resolve(reference);
    if ('const' in schema) return schema.const;
    if (schema.enum) return random.pick(schema.enum);
    if (name in known && random.happens(schema.type === 'string' ? 0.8 : 0.4)) return known[name];
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return generate(random.pick(choices), name, known);
    const { properties = {}, required = [], items, minItems = 0, minimum = 0, maximum = 1e6 } = schema;
    switch (schema.type) {
      case 'object': {
        const fields = Object.keys(properties).filter((field) => required.includes(field) || random.happens(0.35));
        return Object.fromEntries(fields.map((field) => [field, generate(properties[field], field, known)]));
      }
      case 'array':
        return Array.from({ length: minItems + random.below(3) }, () => generate(items, '', known));
      case 'integer':
      case 'number':
        return random.pick([minimum, maximum, Math.min(maximum, minimum + random.below(4))]);
      case 'boolean':
        return random.happens(0.5);
      case 'null':
        return null;
      default:
        return random.pick([...ODD_TEXTS, 'x'.repeat(schema.maxLength ?? 8), ...Object.values(known).map(String)]);
    }
  }

  function toRequest({ method, path }, { params, query, headers, body, type }, token) {
    const encode = (value) => encodeURIComponent((typeof value === 'string' ? value : toJson(value)).toWellFormed());
    const asForm = (fields) =>
      Object.entries(fields ?? {})
        .map(([name, value]) => `${encode(name)}=${encode(value)}`)
        .join('&');
    const filled = path.replace(/{(\w+)}/g, (_, name) => (params[name] === '%zz' ? '%zz' : encode(params[name])));
    const sendable = Object.entries(headers).map(([name, value]) => [name, value.replace(/[^ -~]/g, '\xff')]);
    return new Request(`http://localhost${filled}?${asForm(query)}`, {
      method,
      headers: [
        ...sendable,
        ...(token ? [['authorization', `Bearer ${token}`]] : []),
        ...(type ? [['content-type', type]] : []),
      ],
      body: type && (type === 'application/json' ? toJson(body) : asForm(body)),
    });
  }

  function partsOf(operation, known, isWanted, valueFor) {
    const parts = { params: {}, query: {}, headers: {} };
    for (const parameter of (operation.parameters ?? []).map(resolve).filter(isWanted)) {
      parts[{ path: 'params', query: 'query', header: 'headers' }[parameter.in]][parameter.name] = valueFor(parameter);
    }
    const [type, media] = Object.entries(operation.requestBody?.content ?? {})[0] ?? [];
    const example = Object.entries(media?.example ?? {}).map(([name, value]) => [
      name,
      known[`body.${name}`] ?? known[name] ?? value,
    ]);
    return { ...parts, type, schema: media?.schema, body: Object.fromEntries(example) };
  }

  return {
    /** The document's example, with real values in it. */
    plain(operation, { bearer, ...known }) {
      const valueFor = ({ name, schema }) => known[name] ?? generate(schema, name, known);
      return toRequest(
        operation,
        partsOf(operation, known, ({ required }) => required, valueFor),
        bearer,
      );
    },
    odd(operation, { bearer, ...known }) {
      const valueFor = ({ name, schema, in: place }) => {
        const value = random.happens(0.12) ? random.pick(ODD_TEXTS) : generate(schema, name, known);
        return place === 'query' ? value : String(value);
      };
      const parts = partsOf(operation, known, ({ required }) => required || random.happens(0.4), valueFor);
      if (parts.schema && random.happens(0.6)) parts.body = generate(parts.schema, '', known);
      if (random.happens(0.5)) parts.body = mutate(parts.body, random);
      return toRequest(
        operation,
        parts,
        random.happens(0.95) ? bearer : random.pick([null, bearer.slice(0, -2), 'a.b.c']),
      );
    },
  };
}
