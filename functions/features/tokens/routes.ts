import { PersonalTokenRequest, TokenChangeRequest } from '../../../shared/protocol/requests/players.ts';
import { requireScope } from '../../http/admit.ts';
import { route } from '../../http/route.ts';
import { type Caller, editGrant, listGrants, tokenInfoOf } from '../../identity/tokens.ts';
import { isId } from '../../platform/codes.ts';
import { invalidField, ProblemError } from '../../platform/problem.ts';
import type { Store } from '../../platform/store/store.ts';
import type { FeatureApi } from '../feature.ts';
import { issueOnBehalf, mayBeRevoked, NEW_CREDENTIALS, requireRoomForToken } from './issue.ts';
import { disconnect, revokeAllTokens, revokeToken } from './revoke.ts';
import { signInRoutes } from './sign-in-routes.ts';

async function tokensOf(store: Store, caller: Caller) {
  return (await listGrants(store, caller.playerId)).map((grant) => tokenInfoOf(grant, caller));
}

function tokenNamed(caller: Caller, id: string) {
  const tokenId = id === 'current' ? caller.tokenId : id;
  if (tokenId !== caller.tokenId) requireScope(caller, 'account');
  if (!isId(tokenId)) throw invalidField('tokenId', 'must be `current` or an id from GET /v1/me/tokens');
  return { playerId: caller.playerId, tokenId };
}

const routes = [
  ...signInRoutes,
  route(
    {
      operationId: 'listTokens',
      method: 'GET',
      path: '/v1/me/tokens',
      summary: 'List your devices, apps and personal tokens',
      access: 'account',
      returns: 'TokenList',
      rate: 'apart',
    },
    async ({ services, caller }) => ({ tokens: await tokensOf(services.store, caller) }),
  ),
  route(
    {
      operationId: 'createPersonalToken',
      method: 'POST',
      path: '/v1/me/tokens',
      summary: 'Make a personal token',
      description: 'For a script or a bot of your own. It has only the scopes that you name.',
      access: 'device',
      body: PersonalTokenRequest,
      returns: 'PersonalToken',
      status: 201,
      creates: true,
      limits: [NEW_CREDENTIALS],
      problems: ['limit_reached'],
    },
    async ({ services, caller, body: { name, scopes, expiresInDays: days }, creation }) => {
      const { id, at: createdAt } = await creation();
      if (await mayBeRevoked(services, { playerId: caller.playerId, tokenId: id }, createdAt)) {
        throw new ProblemError('idempotency_key_reused', 'The token for this Idempotency-Key is gone. Send a new key.');
      }
      await requireRoomForToken(services.store, caller.playerId, 'personal', id);
      const issued = await issueOnBehalf(services, caller, { id, kind: 'personal', name, scopes, createdAt, days });
      if (!issued) throw new ProblemError('invalid_token', 'This device was signed out. Sign in again.');
      return { ...tokenInfoOf(issued.grant, caller), token: issued.token };
    },
  ),
  route(
    {
      operationId: 'revokeToken',
      method: 'DELETE',
      path: '/v1/me/tokens/{tokenId}',
      summary: 'Revoke a token',
      description:
        "It stops working within a minute, and a device's push channels, or all that an app's or a personal token added, are removed. Any token may revoke itself, as `current`; revoking another needs the `account` scope, and for an app takes the tokens of its other sign-ins too.",
      access: 'token',
      rate: 'apart',
      problems: ['insufficient_scope', 'invalid_request'],
    },
    async ({ services, caller, params }) => {
      const token = tokenNamed(caller, params.tokenId);
      await (token.tokenId === caller.tokenId ? revokeToken : disconnect)(services, token);
    },
  ),
  route(
    {
      operationId: 'revokeOtherTokens',
      method: 'DELETE',
      path: '/v1/me/tokens',
      summary: 'Sign out everywhere else',
      description: 'Revokes every device, app and personal token but the one that asks.',
      access: 'device',
      rate: 'apart',
      problems: ['invalid_request'],
    },
    async ({ services, caller, http }) => {
      // A script that meant to revoke one token, and had an empty id.
      if (new URL(http.req.url).pathname.endsWith('/'))
        throw invalidField('tokenId', 'is empty. To revoke all other tokens, leave out the last slash');
      await revokeAllTokens(services, caller.playerId, caller.tokenId);
    },
  ),
  route(
    {
      operationId: 'renameToken',
      method: 'PATCH',
      path: '/v1/me/tokens/{tokenId}',
      summary: 'Rename a device or a personal token',
      description: "`current` is the device that asks. An app's token keeps the app's name.",
      access: 'device',
      body: TokenChangeRequest,
      returns: 'TokenInfo',
      problems: ['not_found'],
    },
    async ({ services, caller, params, body: { name } }) => {
      const renamed = await editGrant(services, tokenNamed(caller, params.tokenId), (grant) => {
        if (grant.kind === 'app') throw invalidField('tokenId', "must be a device's or a personal token, not an app's");
        return { ...grant, name };
      });
      if (!renamed) throw new ProblemError('not_found', 'You have no such token. GET /v1/me/tokens lists yours.');
      return tokenInfoOf(renamed, caller);
    },
  ),
];

export const tokensApi: FeatureApi = {
  name: 'Tokens',
  description: 'Sign in on another device, make tokens for your scripts, and revoke any of them.',
  routes,
  exports: { account: async ({ store }, caller) => ({ tokens: await tokensOf(store, caller) }) },
};
