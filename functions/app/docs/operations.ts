import { html } from 'hono/html';
import type { Markup } from '../../http/page.ts';
import type { JsonSchema } from '../openapi/schemas.ts';
import { fieldsOf, lastPart, prose, typeOf } from './schemas.ts';

// As much of OpenAPI as the page reads.
type Ref = { readonly $ref?: string };
type Content = Record<string, { schema?: JsonSchema; example?: unknown; examples?: { example: Required<Ref> } }>;
type Answer = Ref & { readonly description: string; readonly content?: Content };
type Parameter = Ref & {
  readonly name: string;
  readonly in: string;
  readonly required?: boolean;
  readonly description?: string;
  readonly schema: JsonSchema;
};

export interface Operation {
  readonly operationId: string;
  readonly tags?: readonly string[];
  readonly summary: string;
  readonly description?: string;
  readonly 'x-access'?: string;
  readonly parameters?: readonly Parameter[];
  readonly requestBody?: { readonly content: Content };
  readonly responses: Record<string, Answer>;
}

export interface Components {
  readonly schemas: Record<string, JsonSchema>;
  readonly parameters: Record<string, Parameter>;
  readonly responses: Record<string, Answer>;
}

const WHO: Readonly<Record<string, string>> = {
  public: 'Needs no token.',
  optional: 'Works with or without a token.',
  token: 'Needs a token, of any scope.',
  device: "Needs a device's token: an app's or a personal one will not do.",
};
/** Any route may answer with these, so only the list of errors names them. */
const USUAL_STATUSES = ['413', '429', '500', '503'];

const mediaOf = (content: Content = {}) => Object.entries(content)[0];
const pretty = (value: unknown) => JSON.stringify(value, null, 2);

function parameterField({ name, in: place, required, description, schema }: Parameter): Markup {
  return html`<label class="fields"><b>${name}${!required && '?'}</b> <i>${place}, ${typeOf(schema)}</i> ${prose(description)}<input name="${name}" data-in="${place}"${required && ' required'}></label>`;
}

function bodyField(content: Content | undefined, { schemas }: Components) {
  const [type, { schema = {}, example = {} } = {}] = mediaOf(content) ?? [];
  if (!type) return undefined;
  const text = pretty(example);
  return html`<h4>Body: ${typeOf(schema)}</h4>${fieldsOf(schemas[lastPart(schema.$ref ?? '')] ?? schema)}
<textarea aria-label="Body" data-type="${type}" rows="${text.split('\n').length + 1}" spellcheck="false">${text}</textarea>`;
}

function answerRow(status: string, { $ref, description, content }: Answer, { responses }: Components) {
  if ($ref) {
    const code = mediaOf(responses[lastPart($ref)]?.content)?.[1].schema?.allOf?.[1]?.properties?.code as JsonSchema;
    return html`<li><b>${status}</b>${code.enum?.map((name) => html` <a href="#${name}">${name}</a>`)}`;
  }
  const { schema, examples } = mediaOf(content)?.[1] ?? {};
  return html`<li><b>${status}</b> ${schema ? typeOf(schema) : description}${examples && html`<pre tabindex="0" data-example="${lastPart(examples.example.$ref)}"></pre>`}`;
}

export function operationEntry(method: string, path: string, operation: Operation, components: Components): Markup {
  const { operationId, summary, description, 'x-access': access = '', requestBody, responses } = operation;
  const parameters = operation.parameters?.map((given) => components.parameters[lastPart(given.$ref ?? '')] ?? given);
  const answers = Object.entries(responses).filter(([status]) => !USUAL_STATUSES.includes(status));
  const opensPage = mediaOf(responses[200]?.content)?.[0] === 'text/html';
  return html`<details id="${operationId}"><summary><b class="method ${method}">${method}</b> <code>${path}</code> <span class="soft">${summary}</span></summary>
<p>${prose(description)} <span class="soft">${prose(WHO[access] ?? `Needs the \`${access}\` scope.`)}</span></p>
<form data-method="${method}" data-path="${path}"${opensPage && ' data-page'}>${parameters?.map(parameterField)}${bodyField(requestBody?.content, components)}
<p><button>${opensPage ? 'Open' : 'Send'}</button></p><output></output></form>
<h4>Answers</h4><ul class="fields">${answers.map(([status, answer]) => answerRow(status, answer, components))}</ul></details>`;
}

export function webhookEntry(type: string, { operationId, summary, requestBody }: Operation): Markup {
  return html`<details id="${operationId}"><summary><code>${type}</code> <span class="soft">${summary}</span></summary>
<pre tabindex="0">${pretty(mediaOf(requestBody?.content)?.[1].example)}</pre></details>`;
}
