// The pages that the API serves by itself. Each is one response, and may load nothing and be framed by nobody.
import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';

export type Markup = ReturnType<typeof html>;

const BASE_STYLE = `
:root { color-scheme: light dark; --page: #faf7f2; --card: #fff; --ink: #221d28; --soft: #625a6b; --line: #ddd5ca;
  --accent: #7a2542; --on-accent: #fff; --tint: #f1ebe2; --bad: #a8221a; }
@media (prefers-color-scheme: dark) { :root { --page: #17141b; --card: #211d27; --ink: #efe9e0; --soft: #b0a7b8;
  --line: #3c3545; --accent: #e8b45f; --on-accent: #221a0c; --tint: #2c2734; --bad: #ff9c92; } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2 { font-family: Georgia, serif; line-height: 1.2; }
a { color: var(--accent); }
code, pre, textarea { font-family: ui-monospace, monospace; font-size: .875em; }
label { display: block; margin: .6rem 0; }
input, textarea { display: block; width: 100%; padding: .6rem; border: 1px solid var(--soft); border-radius: 6px;
  background: var(--card); color: inherit; }
input, button { font: inherit; min-height: 44px; }
button { padding: .5rem 1.4rem; border: 0; border-radius: 6px; background: var(--accent); color: var(--on-accent);
  font-weight: 600; cursor: pointer; }
button:disabled { opacity: .6; }
.soft { color: var(--soft); }
`;

export interface Page {
  readonly lang: string;
  readonly title: string;
  readonly style: string;
  readonly script?: string;
  readonly body: Markup;
  readonly status?: number;
}

const hashSource = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

export async function pageResponse({ lang, title, style, script, body, status = 200 }: Page): Promise<Response> {
  const css = BASE_STYLE + style;
  const page = await html`<!doctype html><html lang="${lang}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>${title}</title><style>${raw(css)}</style></head>
<body>${body}${script && html`<script type="module">${raw(script)}</script>`}</body></html>`;
  const policy = [
    "default-src 'none'",
    `style-src ${hashSource(css)}`,
    ...(script ? [`script-src ${hashSource(script)}`, "connect-src 'self'"] : []),
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.join('; '),
    'x-frame-options': 'DENY',
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
  };
  return new Response(page.toString(), { status, headers });
}
