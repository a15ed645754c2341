/** Runs in the documentation page: opens what a link points at, fills in examples, and sends the forms. */
export const DOCS_SCRIPT = String.raw`
const token = document.getElementById('token');
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pretty = (value) => JSON.stringify(value, null, 2);
const block = (textContent) => Object.assign(document.createElement('pre'), { textContent, tabIndex: 0 });
let spec;

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.tagName === 'DETAILS') target.open = true;
}
addEventListener('hashchange', reveal);
reveal();

async function showExamples({ target }) {
  for (const pre of all('pre[data-example]:empty', target)) {
    spec ??= fetch('/openapi.json').then((response) => response.json());
    pre.textContent = pretty((await spec).components.examples[pre.dataset.example].value);
  }
}
addEventListener('toggle', showExamples, true);

function requestOf(form) {
  const headers = token.value ? { Authorization: 'Bearer ' + token.value.trim() } : {};
  const query = new URLSearchParams();
  let { path } = form.dataset;
  for (const { name, value, dataset } of all('input', form).filter(({ value }) => value)) {
    if (dataset.in === 'path') path = path.replace('{' + name + '}', encodeURIComponent(value.trim()));
    else if (dataset.in === 'query') query.set(name, value);
    else headers[name] = value;
  }
  const text = form.querySelector('textarea');
  if (text) headers['Content-Type'] = text.dataset.type;
  const body = text?.dataset.type.endsWith('urlencoded') ? new URLSearchParams(JSON.parse(text.value)) + '' : text?.value;
  const url = location.origin + path + (query.size ? '?' + query : '');
  return { url, method: form.dataset.method.toUpperCase(), headers, body };
}

function curlOf({ url, method, headers, body }) {
  const quoted = (text) => "'" + text.replaceAll("'", "'\\''") + "'";
  const flags = Object.entries(headers).map(([name, value]) =>
    name === 'Authorization' ? '-H "Authorization: Bearer $TOKEN"' : '-H ' + quoted(name + ': ' + value));
  return ['curl -X ' + method + ' ' + quoted(url), ...flags, ...(body ? ['-d ' + quoted(body)] : [])].join(' \\\n  ');
}

// What one answer gives, the next request needs.
function carryOver(answer) {
  if (answer.player && answer.token) token.value = answer.token;
  const game = answer.game ?? answer;
  if (game.seats) for (const input of all('[data-path^="/v1/games/"] [name=id]')) input.value = game.id;
  const prompt = game.you?.prompt;
  if (prompt) all('#makeMove textarea')[0].value = pretty({ promptId: prompt.id, move: prompt.options[0] });
}

addEventListener('submit', async (event) => {
  event.preventDefault();
  const form = event.target;
  const output = form.querySelector('output');
  try {
    const request = requestOf(form);
    if ('page' in form.dataset) return open(request.url, '_blank', 'noopener');
    const response = await fetch(request.url, request);
    const text = await response.text();
    const answer = text && /json/.test(response.headers.get('content-type')) ? JSON.parse(text) : null;
    if (answer) carryOver(answer);
    const shown = [...response.headers].filter(([name]) => /^(etag|retry-after)$/.test(name));
    const head = ['HTTP ' + response.status, ...shown.map((header) => header.join(': '))].join('\n');
    output.replaceChildren(block(curlOf(request)), block(head + '\n' + (answer ? pretty(answer) : text)));
  } catch (error) {
    output.replaceChildren(block(String(error)));
  }
});
`;
