/** Runs in the consent page. It shares the web client's `coup.session`, so signing in to one signs in to the other. */
export const CONSENT_SCRIPT = String.raw`
const byId = (id) => document.getElementById(id);
const { request, errors } = document.querySelector('main').dataset;
const messages = JSON.parse(errors);
const deviceName = document.querySelector('main').dataset.device;
// With it, a sign-in code whose answer was lost can be tried again.
const transferKey = crypto.getRandomValues(new Uint32Array(4)).join('-');
let session = null;

async function call(path, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: 'Bearer ' + token }) };
  if (path.endsWith('/transfer')) headers['idempotency-key'] = transferKey;
  const response = await fetch(path, { method: body ? 'POST' : 'GET', headers, body });
  const answer = await response.json();
  if (!response.ok) throw answer;
  return answer;
}

function show(current) {
  session = current;
  byId('signed-out').hidden = Boolean(session);
  byId('consent').hidden = !session;
  byId('player').textContent = session?.player.name ?? '';
  byId('recovery').hidden = !session?.recoveryCode;
  byId('recovery-code').textContent = session?.recoveryCode ?? '';
}

function signedIn(answer) {
  try {
    localStorage.setItem('coup.session', JSON.stringify({ ...answer, usedAt: Date.now() }));
  } catch {}
  show(answer);
  byId('who').focus();
}

function onSubmit(id, act) {
  const form = byId(id);
  const button = form.querySelector('button');
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    button.disabled = true;
    byId('error').textContent = '';
    try {
      await act(Object.fromEntries(new FormData(form)));
    } catch (problem) {
      if (problem.code === 'invalid_token') show(null);
      byId('error').textContent = messages[problem.code] ?? messages.other;
      byId('error').scrollIntoView({ block: 'nearest' });
    }
    button.disabled = false;
  });
}

onSubmit('sign-up', async (fields) => {
  const profile = { ...fields, locale: document.documentElement.lang };
  const signUp = (more) => call('/v1/players', JSON.stringify({ ...profile, deviceName, ...more }));
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  // A zone that the server does not know must not keep anyone out.
  const withoutZone = (problem) => (problem.errors?.[0].field === 'timeZone' ? signUp() : Promise.reject(problem));
  signedIn(await signUp({ timeZone }).catch(withoutZone));
});

onSubmit('sign-in', async ({ code }) => {
  const isTransfer = /#|%23/.test(code) || code.replace(/[^\p{L}\p{N}]/gu, '').length <= 12;
  const [path, body] = isTransfer ? ['transfer', { code }] : ['recover', { recoveryCode: code }];
  signedIn(await call('/v1/tokens/' + path, JSON.stringify({ ...body, deviceName })));
});

onSubmit('consent', async () => location.assign((await call('/oauth/consent', request, session.token)).redirectTo));

try {
  const { token, player } = JSON.parse(localStorage.getItem('coup.session'));
  show({ token, player });
} catch {
  show(null);
}
`;
