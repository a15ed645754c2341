import { html } from 'hono/html';
import type { Markup } from '../../http/page.ts';
import type { JsonSchema } from '../openapi/schemas.ts';

export const lastPart = (ref: string) => ref.slice(ref.lastIndexOf('/') + 1);

/** The document's prose uses no Markdown but `code`. */
export function prose(text = '') {
  return text.split('`').map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : html`${part}`));
}

const either = (choices: readonly (Markup | string)[]) =>
  html`${choices.map((choice, index) => html`${index > 0 && ' | '}${choice}`)}`;

function boundsOf({ minimum, maximum, maxLength, maxItems, default: usual }: JsonSchema): string {
  const notes = [
    minimum !== undefined && maximum !== undefined && `${minimum} to ${maximum}`,
    (maxLength ?? maxItems) !== undefined && `at most ${maxLength ?? maxItems}`,
    usual !== undefined && `default ${JSON.stringify(usual)}`,
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join(', ')})` : '';
}

export function typeOf(schema: JsonSchema): Markup {
  if (schema.$ref) return html`<a href="#${lastPart(schema.$ref)}">${lastPart(schema.$ref)}</a>`;
  const choices = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (choices) return either(choices.map(typeOf));
  const values = schema.enum ?? (schema.const === undefined ? null : [schema.const]);
  if (values) return html`${values.map((value) => JSON.stringify(value)).join(' | ')}${boundsOf(schema)}`;
  if (schema.type === 'array') return html`list of ${typeOf((schema.items ?? {}) as JsonSchema)}${boundsOf(schema)}`;
  return html`${schema.format ?? [schema.type ?? 'any'].flat().join(' | ')}${boundsOf(schema)}`;
}

/** The unnamed object in a schema, if it is one, or may be one, or is a list of them. */
function objectIn(schema: JsonSchema): JsonSchema | undefined {
  if (schema.properties) return schema;
  const inner = schema.items ? [schema.items as JsonSchema] : (schema.anyOf ?? []);
  return inner.map(objectIn).find(Boolean);
}

export function fieldsOf(schema: JsonSchema): Markup | undefined {
  const { properties, required = [] } = objectIn(schema) ?? {};
  if (!properties) return undefined;
  const rows = Object.entries(properties as Record<string, JsonSchema>).map(
    ([name, field]) =>
      html`<li><b>${name}${!required.includes(name) && '?'}</b> <i>${typeOf(field)}</i> ${prose(field.description)}${fieldsOf(field)}`,
  );
  return html`<ul class="fields">${rows}</ul>`;
}

export function schemaEntry(name: string, schema: JsonSchema): Markup {
  return html`<details id="${name}"><summary><b>${name}</b> <span class="soft">${prose(schema.description)}</span></summary>
${fieldsOf(schema) ?? html`<p class="fields"><i>${typeOf(schema)}</i></p>`}</details>`;
}
