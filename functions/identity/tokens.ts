// A token is a signed pointer to a grant, and works while that grant is stored.
import { JOSEError, JWTExpired } from 'jose/errors';
import { SignJWT } from 'jose/jwt/sign';
import { jwtVerify } from 'jose/jwt/verify';
import { MINUTE, SECOND, toTimestamp } from '../../shared/base/time.ts';
import type { Scope, TokenInfo, TokenKind } from '../../shared/protocol/index.ts';
import { ProblemError } from '../platform/problem.ts';
import { instanceCache, perServices, type Services } from '../platform/services.ts';
import { keyInPlayer, playerPartition } from '../platform/store/layout.ts';
import { type Store, withPrefix } from '../platform/store/store.ts';

const TOKEN_PREFIX = 'token#';
export const tokenKey = (playerId: string, tokenId: string) => keyInPlayer(playerId, TOKEN_PREFIX + tokenId);

/** How long an instance trusts a token that it has checked, and so how long a revocation can take. */
export const RECHECK_AFTER = MINUTE;

export interface Grant {
  readonly id: string;
  readonly kind: TokenKind;
  readonly name: string | null;
  /** Where an app had its code sent. */
  readonly origin?: string;
  readonly scopes: readonly Scope[];
  readonly createdAt: number;
  readonly expiresAt: number;
}

export interface TokenRef {
  readonly playerId: string;
  readonly tokenId: string;
}

export interface Caller extends TokenRef {
  readonly kind: TokenKind;
  readonly scopes: readonly Scope[];
}

const signingKey = perServices(({ keys }) =>
  crypto.subtle.importKey('raw', keys('tokens'), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']),
);
const checkedTokens = instanceCache<{ caller: Caller; until: number }>(10_000);

export async function signToken(services: Services, playerId: string, grant: Grant): Promise<string> {
  return new SignJWT()
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setSubject(playerId)
    .setJti(grant.id)
    .setIssuedAt(Math.floor(grant.createdAt / SECOND))
    .setExpirationTime(Math.floor(grant.expiresAt / SECOND))
    .sign(await signingKey(services));
}

const invalidToken = (why: string) =>
  new ProblemError(
    'invalid_token',
    `The token ${why}. Get a new one with your recovery code: POST /v1/tokens/recover.`,
  );

export async function findGrant(store: Store, { playerId, tokenId }: TokenRef): Promise<Grant | null> {
  return (await store.get<Grant>(tokenKey(playerId, tokenId)))?.data ?? null;
}

export async function requireGrant(store: Store, token: TokenRef): Promise<Grant> {
  const grant = await findGrant(store, token);
  if (!grant) throw invalidToken('was revoked');
  return grant;
}

export async function authenticate(services: Services, token: string): Promise<Caller> {
  const checked = checkedTokens(services);
  const now = services.now();
  const known = checked.get(token);
  if (known && now < known.until) return known.caller;

  const named = await verifyToken(services, token);
  const { kind, scopes, expiresAt } = await requireGrant(services.store, named);
  const caller: Caller = { ...named, kind, scopes };
  checked.set(token, { caller, until: Math.min(now + RECHECK_AFTER, expiresAt) });
  return caller;
}

/** The grant that a token names, whether or not it is still stored. */
export async function verifyToken(services: Services, token: string): Promise<TokenRef> {
  try {
    const currentDate = new Date(services.now());
    const options = { algorithms: ['HS256'], requiredClaims: ['sub', 'jti', 'exp'], currentDate };
    const { sub = '', jti = '' } = (await jwtVerify(token, await signingKey(services), options)).payload;
    return { playerId: sub, tokenId: jti };
  } catch (error) {
    if (!(error instanceof JOSEError)) throw error;
    throw invalidToken(error instanceof JWTExpired ? 'has expired' : 'was not issued by this server');
  }
}

export async function deleteGrant(services: Services, { playerId, tokenId }: TokenRef): Promise<void> {
  await services.store.delete(tokenKey(playerId, tokenId));
  checkedTokens(services).deleteWhere(({ caller }) => caller.playerId === playerId && caller.tokenId === tokenId);
}

/** The newest first. */
export async function listGrants(store: Store, playerId: string): Promise<Grant[]> {
  const items = await store.query<Grant>(playerPartition(playerId), withPrefix(TOKEN_PREFIX));
  return items.map(({ data }) => data).sort((a, b) => b.createdAt - a.createdAt);
}

export function tokenInfoOf({ id, kind, name, origin, scopes, createdAt, expiresAt }: Grant, to: Caller): TokenInfo {
  const times = { createdAt: toTimestamp(createdAt), expiresAt: toTimestamp(expiresAt) };
  return { id, kind, name, origin: origin ?? null, scopes, ...times, current: id === to.tokenId };
}
