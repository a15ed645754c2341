// Moving to another device: one that is signed in makes a short code, and the other trades it for a token of its own.
import { MINUTE, toTimestamp } from '../../../shared/base/time.ts';
import type { TransferCode, TransferRequest } from '../../../shared/protocol/index.ts';
import { spendCode, storeCode } from '../../identity/one-time-codes.ts';
import { findGrant, signToken, type TokenRef } from '../../identity/tokens.ts';
import { codeFrom, keyedDigest, normalizeCode, randomCode, randomId } from '../../platform/codes.ts';
import type { Services } from '../../platform/services.ts';
import { LOST_RACE, untilWon } from '../../platform/store/contention.ts';
import type { Key } from '../../platform/store/store.ts';
import { issueOnBehalf, signOutOldDevices } from './issue.ts';

/** 40 bits. */
const CODE_LENGTH = 8;
const CODE_LIFETIME = 10 * MINUTE;

/** A plain hash of so short a code could be reversed by whoever reads the table. */
const keyOf = ({ keys }: Services, code: string): Key => ({
  pk: `transfer#${keyedDigest(keys('transfer'), code)}`,
  sk: 'transfer',
});

export function offerTransfer(services: Services, { playerId, tokenId }: TokenRef): Promise<TransferCode> {
  const expiresAt = services.now() + CODE_LIFETIME;
  return untilWon(services.random, async () => {
    const drawn = randomCode(CODE_LENGTH);
    if (!(await storeCode(services.store, keyOf(services, drawn), { playerId, tokenId }, expiresAt))) return LOST_RACE;
    const code = `${drawn.slice(0, 4)}-${drawn.slice(4)}`;
    return { code, url: `${services.settings.publicUrl}/transfer#${code}`, expiresAt: toTimestamp(expiresAt) };
  });
}

/** The same for each repeat of one request, and unknown to anybody who has only the code. */
function tokenIdFor({ keys }: Services, code: string, idempotencyKey: string | undefined): string {
  if (!idempotencyKey) return randomId();
  const bytes = Buffer.from(keyedDigest(keys('transfer'), `${code} ${idempotencyKey}`), 'base64url');
  return codeFrom(bytes.subarray(0, 16)).toLowerCase();
}

/** Takes the code as typed, or the whole link. A device whose answer was lost gets its token by asking again. */
export async function redeemTransfer(services: Services, asked: TransferRequest, idempotencyKey: string | undefined) {
  const code = normalizeCode(asked.code);
  const spent = await spendCode<TokenRef>(services.store, keyOf(services, code));
  if (!spent) return null;
  const { playerId } = spent.data;
  const id = tokenIdFor(services, code, idempotencyKey);
  if (!spent.first) {
    const earlier = await findGrant(services.store, { playerId, tokenId: id });
    return earlier && { playerId, token: await signToken(services, playerId, earlier) };
  }
  const issued = await issueOnBehalf(services, spent.data, { id, name: asked.deviceName });
  if (!issued) return null;
  await signOutOldDevices(services, playerId, issued.grant);
  return { playerId, token: issued.token };
}
