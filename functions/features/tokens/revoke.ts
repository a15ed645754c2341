import { SECOND } from '../../../shared/base/time.ts';
import { isSameApp } from '../../../shared/protocol/same-app.ts';
import { deleteGrant, findGrant, type Grant, listGrants, RECHECK_AFTER, type TokenRef } from '../../identity/tokens.ts';
import type { Services } from '../../platform/services.ts';
import { keyInPlayer } from '../../platform/store/layout.ts';
import { removeChannels, removeChannelsOfToken } from '../notify/channels.ts';

export const revocationKey = (playerId: string, tokenId: string) => keyInPlayer(playerId, `revocation#${tokenId}`);

/** By then no instance trusts a deleted grant, and the last request that one let in has ended. */
export const TRUST_ENDS_AFTER = RECHECK_AFTER + 30 * SECOND;

export interface Revocation extends TokenRef {
  /** For a device. The other channels that it added lead elsewhere, and are the player's own. */
  readonly pushOnly?: boolean;
}

/** Has the worker remove a token and what goes with it, at `due` or at an earlier time set before. */
export async function scheduleRevocation(
  { store }: Services,
  { playerId, tokenId, pushOnly }: Revocation,
  due: number,
) {
  // An earlier time has a higher `rev`.
  const rev = Number.MAX_SAFE_INTEGER - Math.round(due);
  const data: Revocation = { playerId, tokenId, ...(pushOnly && { pushOnly }) };
  await store.put({ ...revocationKey(playerId, tokenId), kind: 'revocation', rev, data, due }, { revBelow: rev });
}

export async function removeWithChannels(services: Services, revocation: Revocation): Promise<void> {
  const { playerId, tokenId, pushOnly } = revocation;
  await deleteGrant(services, revocation);
  if (!pushOnly) return removeChannelsOfToken(services, playerId, tokenId);
  await removeChannels(services, playerId, (channel) => channel.tokenId === tokenId && channel.type === 'push');
}

/** The worker looks again later, for what was added while instances still trusted the token. */
async function revoke(services: Services, revocation: Revocation): Promise<void> {
  await scheduleRevocation(services, revocation, services.now() + TRUST_ENDS_AFTER);
  await removeWithChannels(services, revocation);
}

const revokeGrant = (services: Services, playerId: string, { id, kind }: Grant) =>
  revoke(services, { playerId, tokenId: id, pushOnly: kind === 'device' });

/** A device takes its pushes along. An app's or a personal token takes every channel that it added. */
export async function revokeToken(services: Services, token: TokenRef): Promise<void> {
  const grant = await findGrant(services.store, token);
  if (grant) await revokeGrant(services, token.playerId, grant);
  else await deleteGrant(services, token);
}

/** For an app's token that may not have been stored yet. */
export const revokeAppToken = (services: Services, token: TokenRef) => revoke(services, token);

/** Revokes a token and, if it is an app's, those from the app's other sign-ins. */
export async function disconnect(services: Services, token: TokenRef): Promise<void> {
  const grants = await listGrants(services.store, token.playerId);
  const named = grants.find(({ id }) => id === token.tokenId);
  // The named one goes last, so that repeating a request that died midway still finds the rest.
  for (const twin of grants.filter((grant) => named && grant !== named && isSameApp(grant, named))) {
    await revokeGrant(services, token.playerId, twin);
  }
  await revokeToken(services, token);
}

export async function revokeAllTokens(services: Services, playerId: string, besides?: string): Promise<void> {
  // A device may issue a token up to the moment it is revoked, so look again until none is left.
  for (let round = 0; round < 3; round++) {
    const grants = (await listGrants(services.store, playerId)).filter(({ id }) => id !== besides);
    if (grants.length === 0) return;
    await Promise.all(grants.map((grant) => revokeGrant(services, playerId, grant)));
  }
}
