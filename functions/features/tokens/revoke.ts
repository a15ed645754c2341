import { SECOND } from '../../../shared/base/time.ts';
import { deleteGrant, findGrant, listGrants, RECHECK_AFTER, type TokenRef } from '../../identity/tokens.ts';
import type { Services } from '../../platform/services.ts';
import { keyInPlayer } from '../../platform/store/layout.ts';
import { removeChannelsOfToken } from '../notify/channels.ts';

export const revocationKey = (playerId: string, tokenId: string) => keyInPlayer(playerId, `revocation#${tokenId}`);

/** By then no instance trusts a deleted grant, and the last request that one let in has ended. */
export const TRUST_ENDS_AFTER = RECHECK_AFTER + 30 * SECOND;

/** Has the worker remove a token and all that it added, at `due` or at an earlier time set before. */
export async function scheduleRevocation({ store }: Services, { playerId, tokenId }: TokenRef, due: number) {
  // An earlier time has a higher `rev`.
  const rev = Number.MAX_SAFE_INTEGER - Math.round(due);
  const item = { ...revocationKey(playerId, tokenId), kind: 'revocation', rev, data: { playerId, tokenId }, due };
  await store.put(item, { revBelow: rev });
}

export async function removeWithChannels(services: Services, token: TokenRef): Promise<void> {
  await deleteGrant(services, token);
  await removeChannelsOfToken(services, token.playerId, token.tokenId);
}

/** The channels that a device added are the player's own, and stay. Those of an app or a personal token go with it. */
export async function revokeToken(services: Services, token: TokenRef): Promise<void> {
  const grant = await findGrant(services.store, token);
  if (grant && grant.kind !== 'device') await revokeAppToken(services, token);
  else await deleteGrant(services, token);
}

/** For an app's or a personal token. The worker looks again later, for what was added while instances still trusted it. */
export async function revokeAppToken(services: Services, token: TokenRef): Promise<void> {
  await scheduleRevocation(services, token, services.now() + TRUST_ENDS_AFTER);
  await removeWithChannels(services, token);
}

export async function revokeAllTokens(services: Services, playerId: string): Promise<void> {
  // A device may issue a token up to the moment it is revoked, so look again until none is left.
  for (let round = 0; round < 3; round++) {
    const grants = await listGrants(services.store, playerId);
    if (grants.length === 0) return;
    await Promise.all(grants.map(({ id }) => revokeToken(services, { playerId, tokenId: id })));
  }
}
