import { createClient } from '../../sdk/index.ts';
import { commonText as t } from '../text/phrases.ts';
import { noteServerTime } from './clock.ts';
import { session } from './session.ts';
import { loseAccount } from './signed-out.ts';
import { say } from './toast.ts';
import { sendCarefully } from './writes.ts';

async function observedFetch(url: string, init: RequestInit): Promise<Response> {
  const { token } = session.value ?? {};
  const response = await fetch(url, init);
  noteServerTime(response.headers.get('date'));
  if (token && token === session.value?.token && response.headers.get('www-authenticate')?.includes('invalid_token')) {
    loseAccount(session.value);
    say(t('signedOut'));
  }
  return response;
}

const options = {
  baseUrl: location.origin,
  token: () => session.value?.token,
  fetch: observedFetch,
  around: sendCarefully,
};

export const api = createClient({ ...options, retries: 2 });

/** For polling, which has a backoff of its own and should report a lost connection at once. */
export const apiOnce = createClient({ ...options, retries: 0 });
