// The links in a mail work without signing in: holding one shows that its reader gets that mail.
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Services } from '../../platform/services.ts';
import type { Channel } from './channels.ts';

export type MailAction = 'confirm' | 'unsubscribe';

export interface LinkedChannel {
  readonly playerId: string;
  readonly channelId: string;
  /** Ties a link to the address that it was sent to. */
  readonly correctedAt: number | undefined;
}

function tokenFor({ keys }: Services, action: MailAction, { playerId, channelId, correctedAt }: LinkedChannel): string {
  const parts = [playerId, channelId, ...(correctedAt === undefined ? [] : [correctedAt])];
  const mac = createHmac('sha256', keys('mail-links'))
    .update([action, ...parts].join(' '))
    .digest('hex');
  return [...parts, mac.slice(0, 32)].join('-');
}

export function mailLink(
  services: Services,
  action: MailAction,
  { playerId, channel }: { playerId: string; channel: Channel },
): string {
  const token = tokenFor(services, action, { playerId, channelId: channel.id, correctedAt: channel.correctedAt });
  return `${services.settings.publicUrl}/v1/email/${action}/${token}`;
}

export function readMailToken(services: Services, action: MailAction, token: string): LinkedChannel | null {
  const [, playerId, channelId, time] =
    /^([0-9a-z]{16})-([0-9a-z]{16})(?:-([1-9]\d{0,13}))?-[0-9a-f]{32}$/.exec(token) ?? [];
  if (!playerId || !channelId) return null;
  const link = { playerId, channelId, correctedAt: time ? Number(time) : undefined };
  const expected = tokenFor(services, action, link);
  return timingSafeEqual(Buffer.from(token), Buffer.from(expected)) ? link : null;
}

export const MAIL_ACTIONS: Readonly<Record<MailAction, (channel: Channel) => Channel>> = {
  confirm: (channel) =>
    channel.status === 'active' ? channel : { ...channel, status: 'active', disabledReason: null, trouble: null },
  unsubscribe: (channel) =>
    channel.disabledReason === 'unsubscribed'
      ? channel
      : { ...channel, status: 'disabled', disabledReason: 'unsubscribed' },
};
