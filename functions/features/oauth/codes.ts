// The authorization code grant with PKCE, for clients that have neither a registration nor a secret.
import type * as z from 'zod';
import { MINUTE, SECOND } from '../../../shared/base/time.ts';
import type { AccessToken, AuthorizeRequest, CodeExchangeRequest, Scope } from '../../../shared/protocol/index.ts';
import { spendCode, storeCode } from '../../identity/one-time-codes.ts';
import type { TokenRef } from '../../identity/tokens.ts';
import { digest, randomCode, randomId } from '../../platform/codes.ts';
import { ProblemError } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Key } from '../../platform/store/store.ts';
import { issueOnBehalf, requireRoomForToken } from '../tokens/issue.ts';
import { revokeAppToken } from '../tokens/revoke.ts';

const oauthCodeKey = (hash: string): Key => ({ pk: `oauth#${hash}`, sk: 'code' });

const CODE_LIFETIME = 5 * MINUTE;

export type Authorization = z.output<typeof AuthorizeRequest>;

interface Consented {
  /** The device that agreed. */
  readonly by: TokenRef;
  /** Chosen now, so that a second use of the code can revoke what the first one got. */
  readonly tokenId: string;
  readonly clientId: string;
  readonly redirectUri: string;
  readonly challenge: string;
  readonly scopes: readonly Scope[];
}

/** All that is known for certain of an app: a web origin, or a scheme. */
export function originOf(redirectUri: string): string {
  const { protocol, origin } = new URL(redirectUri);
  return /^https?:$/.test(protocol) ? origin : protocol;
}

export function redirectWith({ redirect_uri, state }: Authorization, iss: string, fields: Record<string, string>) {
  const url = new URL(redirect_uri);
  const added = new URLSearchParams({ ...fields, ...(state && { state }), iss });
  // Appended as text, which leaves the app's own query as it wrote it.
  url.search = url.search ? `${url.search}&${added}` : `${added}`;
  return url.href;
}

/** Gives the address to send the player back to. */
export async function consent(services: Services, { playerId, tokenId }: TokenRef, asked: Authorization) {
  const { store, settings, now } = services;
  await requireRoomForToken(store, playerId, 'app');
  const code = randomCode(32);
  const consented: Consented = {
    by: { playerId, tokenId },
    tokenId: randomId(),
    clientId: asked.client_id,
    redirectUri: asked.redirect_uri,
    challenge: asked.code_challenge,
    scopes: asked.scope,
  };
  await storeCode(store, oauthCodeKey(digest(code)), consented, now() + CODE_LIFETIME);
  return redirectWith(asked, settings.publicUrl, { code });
}

const invalidGrant = (why: string) => new ProblemError('invalid_grant', `${why}. Start again at /oauth/authorize.`);

/** Any try spends the code, right or wrong. */
export async function exchangeCode(services: Services, sent: CodeExchangeRequest): Promise<AccessToken> {
  const spent = await spendCode<Consented>(services.store, oauthCodeKey(digest(sent.code)));
  if (!spent) throw invalidGrant('The code is unknown or has expired');
  const { by, tokenId, clientId, redirectUri, challenge, scopes } = spent.data;
  // First, so that one who has only overheard a code can neither learn from it nor revoke the app's token.
  if (digest(sent.code_verifier) !== challenge) throw invalidGrant('The code_verifier does not match the challenge');
  if (!spent.first) {
    await revokeAppToken(services, { playerId: by.playerId, tokenId });
    throw invalidGrant('The code was used before, so any token issued for it is now revoked');
  }
  if (sent.client_id !== clientId) throw invalidGrant('The code was issued to another client_id');
  if (!sameUrl(sent.redirect_uri, redirectUri)) throw invalidGrant('The code was issued for another redirect_uri');

  const wanted = { id: tokenId, kind: 'app', name: clientId, origin: originOf(redirectUri), scopes } as const;
  const issued = await issueOnBehalf(services, by, wanted);
  if (!issued) throw invalidGrant('The device that agreed has been signed out');
  const expires_in = (issued.grant.expiresAt - issued.grant.createdAt) / SECOND;
  return { access_token: issued.token, token_type: 'Bearer', expires_in, scope: scopes.join(' ') };
}

/** Libraries rebuild it from the address that they were called at, where `https://app.example` has gained a slash. */
function sameUrl(sent: string, asked: string): boolean {
  return sent === asked || sent === new URL(asked).href;
}
