import { generateRequestDetails } from 'web-push';
import { DAY, SECOND, toTimestamp } from '../../../../shared/base/time.ts';
import type { PushPayload } from '../../../../shared/protocol/index.ts';
import { digest } from '../../../platform/codes.ts';
import type { Settings } from '../../../platform/settings.ts';
import { bodyOf, messageOf } from '../message.ts';
import { isCall } from '../notice.ts';
import { vapidKeys } from '../secrets.ts';
import { post, type Sender } from './sender.ts';

/** A push holds 3,993 bytes, and the other fields need some. */
const ROOM = 2500;
const KEEP_NEWS = 2 * DAY;

/** Whom a push service can turn to. It must be https or mailto, and Apple refuses localhost. */
function contactOf({ publicUrl, mailFrom }: Settings): string {
  if (publicUrl.startsWith('https:') && new URL(publicUrl).hostname !== 'localhost') return publicUrl;
  return `mailto:${/[^\s<>]+@[^\s<>]+/.exec(mailFrom ?? '')?.[0] ?? 'coup@example.com'}`;
}

export const sendPush: Sender<'push'> = async ({ url, p256dh, auth }, parcel) => {
  const { services, notices, deliveryId } = parcel;
  const now = services.now();
  const message = await messageOf(parcel);
  const payload: PushPayload = {
    type: message.type,
    title: message.title,
    body: bodyOf(message, { room: ROOM, section: ({ text }) => text }),
    url: message.url,
    // Only later news of the same game may replace a message.
    tag: message.gameId ?? deliveryId,
    lang: message.locale,
    gameId: message.gameId,
    timestamp: toTimestamp(now),
  };
  const worthUntil = Math.max(...notices.map((notice) => (isCall(notice) ? notice.prompt.deadline : now + KEEP_NEWS)));
  const { headers, body } = generateRequestDetails({ endpoint: url, keys: { p256dh, auth } }, JSON.stringify(payload), {
    vapidDetails: { subject: contactOf(services.settings), ...vapidKeys(services) },
    TTL: Math.max(1, Math.ceil((worthUntil - now) / SECOND)),
    urgency: notices.some(isCall) ? 'high' : 'normal',
    topic: digest(payload.tag).slice(0, 32),
  });
  return post(services, { url, headers, body }, [404, 410]);
};
