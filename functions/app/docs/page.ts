// The OpenAPI document as a page to read and try.
import { html } from 'hono/html';
import { type Markup, pageResponse } from '../../http/page.ts';
import { type Components, type Operation, operationEntry, webhookEntry } from './operations.ts';
import { prose, schemaEntry } from './schemas.ts';
import { DOCS_SCRIPT } from './script.ts';

export interface OpenApiDocument {
  readonly info: { readonly title: string; readonly description: string };
  readonly tags: readonly { readonly name: string; readonly description: string }[];
  readonly paths: Record<string, Record<string, Operation>>;
  readonly webhooks: Record<string, { readonly post: Operation }>;
  readonly components: Components;
  readonly 'x-problems': Record<string, { readonly status: number; readonly title: string }>;
}

const style = `
body { max-width: 74rem; margin: 0 auto; padding: 1rem; }
main { min-width: 0; }
nav a { display: inline-block; padding: .25rem .6rem .25rem 0; color: inherit; text-decoration: none; }
nav a:hover { color: var(--accent); text-decoration: underline; }
@media (min-width: 56rem) {
  body { display: grid; grid-template-columns: 12rem 1fr; gap: 2.5rem; align-items: start; }
  nav { position: sticky; top: 1rem; max-height: 96vh; padding-top: 1.4rem; overflow: auto; }
  nav a { display: block; }
}
h1 { font-size: 2.2rem; }
h2 { margin: 2.5rem 0 .3rem; }
h4 { margin: 1rem 0 .3rem; }
main > p, section > p { max-width: 46rem; }
details { margin: .4rem 0; padding: 0 .9rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
details[open] { padding-bottom: .9rem; }
summary { padding: .6rem 0; cursor: pointer; }
summary .soft { margin-left: .5rem; }
.method { display: inline-block; width: 3.6rem; color: var(--accent); font-size: .75rem; text-transform: uppercase; }
.get { color: var(--soft); }
.delete { color: var(--bad); }
ul.fields { margin: 0 0 .5rem; padding: 0; list-style: none; }
.fields li { padding: .25rem 0; border-top: 1px solid var(--tint); }
.fields .fields { margin: .2rem 0 0 1.3rem; }
.fields b, .fields i { font: .875rem ui-monospace, monospace; }
.fields b { font-weight: 700; }
.fields i { margin: 0 .4rem; color: var(--soft); }
pre { max-height: 22rem; margin: .5rem 0; padding: .7rem; overflow: auto; border-radius: 6px; background: var(--tint); }
pre:empty { display: none; }
p code { padding: 0 .2rem; border-radius: 4px; background: var(--tint); }
table { width: 100%; border-collapse: collapse; }
td, th { padding: .4rem .6rem; border-top: 1px solid var(--line); text-align: left; }
tr > :first-child { white-space: nowrap; }
tr { scroll-margin-top: 30vh; }
tr:target { background: var(--tint); outline: 2px solid var(--accent); }
`;

interface Section {
  readonly name: string;
  readonly description: string;
  readonly entries: Markup | Markup[];
}

function problemTable(problems: OpenApiDocument['x-problems']): Markup {
  const rows = Object.entries(problems).map(
    ([code, { status, title }]) => html`<tr id="${code}"><td>${status}<td><code>${code}</code><td>${title}`,
  );
  return html`<table><tr><th>Status<th>Code<th>Meaning${rows}</table>`;
}

function sectionsOf(document: OpenApiDocument): Section[] {
  const { tags, paths, webhooks, components } = document;
  const entriesUnder = (tag: string) =>
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods)
        .filter(([, operation]) => operation.tags?.includes(tag))
        .map(([method, operation]) => operationEntry(method, path, operation, components)),
    );
  const schemas = (events: boolean) =>
    Object.entries(components.schemas)
      .filter(([name]) => name.endsWith('Event') === events)
      .map(([name, schema]) => schemaEntry(name, schema));
  return [
    ...tags.map((tag) => ({ ...tag, entries: entriesUnder(tag.name) })),
    {
      name: 'Webhooks',
      description: 'Standard Webhooks, sent to a channel of type `webhook`. None of them holds a hidden card.',
      entries: Object.entries(webhooks).map(([type, { post }]) => webhookEntry(type, post)),
    },
    {
      name: 'Errors',
      description: 'Branch on `code`, and show `detail` to a person. Any route may answer 413, 429, 500 or 503.',
      entries: problemTable(document['x-problems']),
    },
    { name: 'Events', description: "What a game's log is made of.", entries: schemas(true) },
    { name: 'Schemas', description: 'A field marked `?` may be left out.', entries: schemas(false) },
  ];
}

const anchorOf = (name: string) => `section-${name.toLowerCase().replaceAll(' ', '-')}`;

export function docsPage(document: OpenApiDocument): Promise<Response> {
  const { title, description } = document.info;
  const sections = sectionsOf(document);
  const body = html`<nav>${sections.map(({ name }) => html`<a href="#${anchorOf(name)}">${name}</a>`)}
<a href="/openapi.json">openapi.json</a></nav>
<main><h1>${title}</h1>${description.split('\n\n').map((paragraph) => html`<p>${prose(paragraph)}</p>`)}
<p>Every route below can be sent to this server, for real. Start with <a href="#signUp">signing up</a>: your token, your game's id and your next move are filled in as you go.</p>
<label>Token<input id="token" type="password" autocomplete="off"></label>
${sections.map(
  ({ name, description, entries }) =>
    html`<section id="${anchorOf(name)}"><h2>${name}</h2><p class="soft">${prose(description)}</p>${entries}</section>`,
)}</main>`;
  return pageResponse({ lang: 'en', title, style, script: DOCS_SCRIPT, body });
}
