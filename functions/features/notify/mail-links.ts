// The links in a mail work without signing in: holding one shows that its reader gets that mail.
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Services } from '../../platform/services.ts';
import type { Channel } from './channels.ts';

export type MailAction = 'confirm' | 'unsubscribe';

export interface LinkedChannel {
  readonly playerId: string;
  readonly channelId: string;
}

function tokenFor({ keys }: Services, action: MailAction, { playerId, channelId }: LinkedChannel): string {
  const mac = createHmac('sha256', keys('mail-links')).update(`${action} ${playerId} ${channelId}`).digest('hex');
  return `${playerId}-${channelId}-${mac.slice(0, 32)}`;
}

export function mailLink(services: Services, action: MailAction, channel: LinkedChannel): string {
  return `${services.settings.publicUrl}/v1/email/${action}/${tokenFor(services, action, channel)}`;
}

export function readMailToken(services: Services, action: MailAction, token: string): LinkedChannel | null {
  const [, playerId, channelId] = /^([0-9a-z]{16})-([0-9a-z]{16})-[0-9a-f]{32}$/.exec(token) ?? [];
  if (!playerId || !channelId) return null;
  const expected = tokenFor(services, action, { playerId, channelId });
  return timingSafeEqual(Buffer.from(token), Buffer.from(expected)) ? { playerId, channelId } : null;
}

export const MAIL_ACTIONS: Readonly<Record<MailAction, (channel: Channel) => Channel>> = {
  confirm: (channel) =>
    channel.status === 'active' ? channel : { ...channel, status: 'active', disabledReason: null, trouble: null },
  unsubscribe: (channel) =>
    channel.disabledReason === 'unsubscribed'
      ? channel
      : { ...channel, status: 'disabled', disabledReason: 'unsubscribed' },
};
