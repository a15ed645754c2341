import { html } from 'hono/html';
import type { Locale } from '../../../shared/base/locale.ts';
import { CATALOGUES, type Catalogue } from '../../../shared/text/locales/index.ts';
import { pageResponse } from '../../http/page.ts';
import type { Settings } from '../../platform/settings.ts';
import { type Authorization, originOf, redirectWith } from './codes.ts';
import { CONSENT_SCRIPT } from './consent-script.ts';

const style = `
main { max-width: 30rem; margin: 0 auto; padding: 1.5rem 1.25rem; }
@media (min-width: 34rem) { main { margin: 2.5rem auto; padding: 2rem; background: var(--card);
  border: 1px solid var(--line); border-radius: 12px; } }
h1 { margin-top: 0; font-size: 1.5rem; font-weight: 400; }
h2 { margin: 1.4rem 0 .4rem; font-size: 1.1rem; }
ul { margin: 0; padding-left: 1.2rem; }
button { width: 100%; }
.boxed { display: block; padding: .7rem; border-radius: 6px; background: var(--tint); font-size: 1.05rem; text-align: center; }
#recovery-code { user-select: all; }
#error { color: var(--bad); font-weight: 600; }
#deny { display: block; padding: .7rem; text-align: center; }
`;

function signInForms(words: Catalogue['pages']['consent'], { signup }: Settings) {
  return html`<div id="signed-out" hidden>
<form id="sign-up"><h2>${words.newHere}</h2>
<label>${words.name}<input name="name" required maxlength="40" autocomplete="nickname"></label>
${signup === 'invite' && html`<label>${words.inviteCode}<input name="inviteCode" required autocomplete="off"></label>`}
<button>${words.signUp}</button></form>
<form id="sign-in"><h2>${words.returning}</h2>
<label>${words.code}<input name="code" required autocomplete="off" autocapitalize="characters" spellcheck="false"></label>
<button>${words.signIn}</button></form></div>`;
}

export function consentPage(asked: Authorization, lang: Locale, settings: Settings): Promise<Response> {
  const words = CATALOGUES[lang].pages.consent;
  const origin = originOf(asked.redirect_uri);
  const request = { ...asked, scope: asked.scope.join(' ') };
  const body = html`<main data-device="${words.deviceName}"
data-request="${JSON.stringify(request)}" data-errors="${JSON.stringify(words.errors)}">
<h1><b><bdi>${asked.client_id}</bdi></b> ${words.asks}</h1>
<p class="soft">${words.unchecked}</p>
<p class="boxed"><b id="origin">${origin}</b>${!origin.startsWith('https://') && html`<br>${words.onThisDevice}`}</p>
<h2>${words.itCan}</h2>
<ul>${asked.scope.map((scope) => html`<li>${words.scopes[scope]}</li>`)}</ul>
<p class="soft">${words.revocable}</p>
<noscript><p>${words.needsScript}</p></noscript>
${signInForms(words, settings)}
<form id="consent" hidden>
<p id="who" tabindex="-1">${words.signedInAs} <b><bdi id="player"></bdi></b></p>
<p id="recovery" hidden>${words.keepCode} <code id="recovery-code" class="boxed"></code></p>
<button>${words.allow}</button></form>
<p id="error" role="alert"></p>
<a id="deny" href="${redirectWith(asked, settings.publicUrl, { error: 'access_denied' })}">${words.deny}</a>
</main>`;
  return pageResponse({ lang, title: words.title, style, script: CONSENT_SCRIPT, body });
}

/** Nobody vouches for a redirect here, so sending a faulty request back unasked would make this an open redirector. */
export function faultyRequestPage(detail: string, lang: Locale): Promise<Response> {
  const words = CATALOGUES[lang].pages.consent;
  const body = html`<main><h1>${words.badRequest}</h1><p>${words.tellMaker}</p>
<p lang="en"><code>${detail}</code></p></main>`;
  return pageResponse({ lang, title: words.title, style, body, status: 400 });
}
