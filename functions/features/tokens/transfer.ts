// Moving to another device: one that is signed in makes a short code, and the other trades it for a token of its own.
import { MINUTE, toTimestamp } from '../../../shared/base/time.ts';
import type { TransferCode } from '../../../shared/protocol/index.ts';
import { spendCode, storeCode } from '../../identity/one-time-codes.ts';
import type { TokenRef } from '../../identity/tokens.ts';
import { keyedDigest, normalizeCode, randomCode } from '../../platform/codes.ts';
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

/** Takes the code as typed, or the whole link. */
export async function redeemTransfer(services: Services, typed: string, deviceName: string | undefined) {
  const code = normalizeCode(typed.slice(typed.lastIndexOf('#') + 1));
  const spent = await spendCode<TokenRef>(services.store, keyOf(services, code));
  const issued = spent?.first && (await issueOnBehalf(services, spent.data, { name: deviceName }));
  if (!issued) return null;
  await signOutOldDevices(services, spent.data.playerId, issued.grant);
  return { playerId: spent.data.playerId, token: issued.token };
}
