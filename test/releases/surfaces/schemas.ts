// Compares a JSON Schema of a release with today's. What is sent may only widen, and what is answered may only grow.
import fc from 'fast-check';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const STRUCTURE = ['type', 'enum', 'pattern', 'properties', 'required', 'additionalProperties', 'items'];

const json = JSON.stringify;

/** The plain shapes that a schema stands for: no reference, no union, one type, and one value of a `type` field. */
function shapesOf(schema, named, where) {
  const { $ref, oneOf, anyOf, const: only, ...rest } = schema;
  if ($ref) {
    const name = $ref.split('/').pop();
    return shapesOf({ ...named[name], ...rest }, named, name);
  }
  const members = oneOf ?? anyOf ?? (Array.isArray(rest.type) && rest.type.map((type) => ({ type })));
  if (members) return members.flatMap((member) => shapesOf({ ...rest, ...member }, named, where));
  const shape = only === undefined ? rest : { ...rest, enum: [only] };
  const tags = shape.properties?.type && shapesOf(shape.properties.type, named, where)[0].shape.enum;
  if (!tags) return [{ shape, where }];
  const tagged = (tag) => ({ ...shape, properties: { ...shape.properties, type: { type: 'string', enum: [tag] } } });
  return tags.map((tag) => ({ shape: tagged(tag), where, tag }));
}

/** One shape for each value, so that values may move between the members of a union. */
const byValue = (found) =>
  found.shape.enum?.map((value) => ({ ...found, value, shape: { ...found.shape, enum: [value] } })) ?? [found];

const nameOf = ({ shape, tag, value }) => (tag ? `type ${json(tag)}` : (json(value) ?? shape.type ?? 'anything'));
const holds = (wide, narrow) => wide === undefined || wide === narrow || (wide === 'number' && narrow === 'integer');

function matches(before, now) {
  const sameTag = !before.tag || !now.tag || before.tag === now.tag;
  return sameTag && (before.value === undefined || !now.shape.enum || now.shape.enum.includes(before.value));
}

/** Compares each old shape with the one of today's that is nearest to it. */
function eachOldShape(olds, offered, { typeFits, verb, complaints }) {
  return olds.flatMap(byValue).flatMap((old) => {
    const heirs = offered.filter((heir) => typeFits(old.shape.type, heir.shape.type) && matches(old, heir));
    if (heirs.length === 0) return [`${old.where} no longer ${verb} ${nameOf(old)}`];
    const lists = heirs.map(({ shape }) => [...complaints(old.shape, shape, old.where)]);
    return lists.reduce((best, list) => (list.length < best.length ? list : best));
  });
}

/** One pattern cannot be proved to hold another, so this tries texts that the old one took. */
function refusesOldText(before, pattern) {
  if (!before.pattern && !before.enum) return true;
  const sample = (size) =>
    fc.sample(fc.stringMatching(new RegExp(before.pattern), { size }), { seed: 1, numRuns: 200 });
  const texts = before.enum ?? ['small', 'large'].flatMap(sample);
  return texts.some((text) => text.length <= (before.maxLength ?? Infinity) && !new RegExp(pattern).test(text));
}

/** `released` and `current` are the named schemas of the two documents. Each comparison gives a list of complaints. */
export function schemaComparer(released, current) {
  /** Named schemas are compared once, which also ends a recursion. */
  function remembering(compare) {
    const known = new Map();
    return (before, now, where) => {
      if (!before.$ref) return compare(before, now, where);
      const key = json([before, now]);
      if (!known.has(key)) known.set(key, []).set(key, [...new Set(compare(before, now, where))]);
      return known.get(key);
    };
  }

  const sent = remembering((before, now, where) =>
    eachOldShape(shapesOf(before, released, where), shapesOf(now, current, where), {
      typeFits: (old, heir) => holds(heir, old),
      verb: 'accepts',
      complaints: narrowings,
    }),
  );

  function* narrowings(before, now, where) {
    if (now.enum && !before.enum) yield `${where} now accepts only ${now.enum.join(', ')}`;
    if (now.pattern && now.pattern !== before.pattern && refusesOldText(before, now.pattern))
      yield `${where} has a narrower pattern`;
    if ('default' in before && json(before.default) !== json(now.default)) yield `${where} has another default`;
    for (const [keyword, value] of Object.entries(now)) {
      if ([...STRUCTURE, 'default'].includes(keyword) || json(value) === json(before[keyword])) continue;
      if (LOWER_BOUNDS.includes(keyword) && value < before[keyword]) continue;
      if (UPPER_BOUNDS.includes(keyword) && value > before[keyword]) continue;
      // A keyword that is not known here counts as narrowing too.
      yield `${where} now has ${keyword} ${json(value)}`;
    }
    for (const name of now.required ?? [])
      if (!before.required?.includes(name)) yield `${where}.${name} is now required`;
    if (now.additionalProperties === false && before.additionalProperties !== false)
      yield `${where} now refuses unknown fields`;
    yield* parts(sent, before, now, where);
  }

  const answered = remembering((before, now, where) => {
    const [olds, offered] = [shapesOf(before, released, where), shapesOf(now, current, where)];
    const strangers = offered.filter(({ shape }) => !olds.some((old) => holds(old.shape.type, shape.type)));
    if (strangers.length > 0) return strangers.map(({ shape }) => `${where} may now be ${shape.type ?? 'anything'}`);
    const values = olds.filter(({ shape }) => shape.type !== 'null');
    return eachOldShape(values, offered, { typeFits: holds, verb: 'gives', complaints: losses });
  });

  function* losses(before, now, where) {
    if (before.format && before.format !== now.format) yield `${where} is no longer a ${before.format}`;
    for (const name of before.required ?? [])
      if (now.properties?.[name] && !now.required?.includes(name)) yield `${where}.${name} is now optional`;
    yield* parts(answered, before, now, where);
  }

  return { sent, answered };
}

function* parts(compare, before, now, where) {
  for (const [name, field] of Object.entries(before.properties ?? {})) {
    if (now.properties?.[name]) yield* compare(field, now.properties[name], `${where}.${name}`);
    else yield `${where}.${name} is gone`;
  }
  if (before.items) yield* compare(before.items, now.items ?? {}, `${where}[]`);
  if (typeof before.additionalProperties === 'object')
    yield* compare(before.additionalProperties, now.additionalProperties || {}, `${where}.*`);
}
