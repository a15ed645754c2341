// Who is calling, whether they may, and whether they have called too often.
import type { Context } from 'hono';
import { MINUTE } from '../../shared/base/time.ts';
import { findAppKey } from '../identity/app-keys.ts';
import { authenticate, type Caller, noteUse, requireGrant } from '../identity/tokens.ts';
import { ProblemError } from '../platform/problem.ts';
import { countLocally, creditLocally, rateLimit, type Subject, subjectOf } from '../platform/rate-limits.ts';
import type { Services } from '../platform/services.ts';
import { clientAddress } from './client-address.ts';
import type { Access, Route, Source } from './route.ts';

export const APP_KEY_HEADER = 'Coup-App-Key';

const ANONYMOUS = rateLimit('anonymous', {
  max: 6000,
  window: MINUTE,
  per: 'address',
  shared: false,
  what: 'requests without a valid token',
});
const REQUESTS = rateLimit('requests', { max: 3000, window: MINUTE, per: 'player', shared: false, what: 'requests' });
const CHANGES = rateLimit('changes', {
  max: 600,
  window: MINUTE,
  per: 'player',
  shared: false,
  what: 'changes other than moves',
});

const ANYWHERE: Source = { id: 'anywhere', factor: 1, hasAppKey: false };

async function findSource(services: Services, http: Context): Promise<Source> {
  const { settings } = services;
  const address = settings.rateLimits ? { ...ANYWHERE, id: clientAddress(http, settings) } : ANYWHERE;
  const key = http.req.header(APP_KEY_HEADER);
  if (!key) return address;
  const appKey = await findAppKey(services, key);
  if (appKey) return { id: `app ${appKey.id}`, factor: appKey.factor, hasAppKey: true };
  countLocally(services, ANONYMOUS, address);
  throw new ProblemError('invalid_app_key', `This ${APP_KEY_HEADER} is wrong or was revoked. Ask the host for one.`);
}

async function identify(services: Services, access: Access, authorization: string | undefined): Promise<Caller | null> {
  if (access === 'public' || (access === 'optional' && !authorization)) return null;
  const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (token) return authenticate(services, token);
  throw new ProblemError('unauthenticated', 'Send "Authorization: Bearer TOKEN". POST /v1/players gives you a token.');
}

export function requireScope({ scopes }: Caller, needed: Caller['scopes'][number]): void {
  // Playing shows the game in every answer, so it includes reading.
  if (scopes.includes(needed) || (needed === 'read' && scopes.includes('play'))) return;
  throw new ProblemError('insufficient_scope', `This needs a token with the "${needed}" scope.`);
}

async function requireDevice({ store }: Services, caller: Caller): Promise<void> {
  if (caller.kind !== 'device') {
    const detail = "Only a signed-in device may do this, not an app's or a personal token, whatever its scopes.";
    throw new ProblemError('insufficient_scope', detail);
  }
  // Elsewhere a revoked token may work for another minute. Here that would be time enough to issue a new one.
  await requireGrant(store, caller);
}

/** A player has three counts, so that no program can use up their devices', and none that only reads a player's. */
function allowanceOf({ playerId, kind, scopes }: Caller): Subject {
  if (kind === 'device') return subjectOf(playerId);
  return subjectOf(`${playerId} ${scopes.includes('play') ? 'playing' : 'reading'}`);
}

/** It calls the store only for a token or a key that this instance has not checked in the last minute. */
export async function admit(services: Services, { access, method, rate }: Route, http: Context) {
  const source = await findSource(services, http);
  const caller = await identify(services, access, http.req.header('authorization')).catch((error: unknown) => {
    countLocally(services, ANONYMOUS, source);
    throw error;
  });
  if (!caller) {
    if (rate !== 'free') countLocally(services, ANONYMOUS, source);
    return { source, caller };
  }

  const player = allowanceOf(caller);
  // A token that floods must not keep its owner from revoking it, so each token has its own count there.
  countLocally(services, REQUESTS, rate === 'apart' ? subjectOf(caller.tokenId) : player);
  if (method !== 'GET' && !rate) countLocally(services, CHANGES, player);

  if (access === 'device') await requireDevice(services, caller);
  else if (access === 'optional') requireScope(caller, 'read');
  else if (access !== 'token' && access !== 'public') requireScope(caller, access);
  // Only on a read, so that a move stays one read and one write.
  if (method === 'GET') await noteUse(services, caller);
  return { source, caller };
}

/** A move that is played comes off its player's counts, so that no speed of real play meets a limit. */
export function creditMove(services: Services, caller: Caller): void {
  creditLocally(services, REQUESTS, allowanceOf(caller), 10);
  creditLocally(services, CHANGES, allowanceOf(caller), 1);
}
