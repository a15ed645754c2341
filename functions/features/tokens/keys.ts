// Where the items of identity live. These strings are part of the stored format.
import { playerPartition } from '../../platform/store/layout.ts';
import type { Key } from '../../platform/store/store.ts';

export const transferKey = (hash: string): Key => ({ pk: `transfer#${hash}`, sk: 'transfer' });
export const oauthCodeKey = (hash: string): Key => ({ pk: `oauth#${hash}`, sk: 'code' });
export const revocationKey = (playerId: string, tokenId: string): Key => ({
  pk: playerPartition(playerId),
  sk: `revocation#${tokenId}`,
});
/** Apart from the player's own partition, which it empties. */
export const erasureKey = (playerId: string): Key => ({ pk: `erasure#${playerId}`, sk: 'erasure' });
