// What sending teaches about a channel. It is stored, so that every instance spares an endpoint that hangs.
import { MINUTE, SECOND } from '../../../shared/base/time.ts';
import type { Services } from '../../platform/services.ts';
import { type Channel, editChannel } from './channels.ts';
import { SEND_TIMEOUT } from './guarded-client.ts';
import type { Failure } from './senders/sender.ts';

const REST_AFTER_TIMEOUT = 5 * SECOND;
/** An endpoint that keeps refusing may be a stranger's, so it is called twice a minute at most. */
const PATIENCE = MINUTE;
const REST_WHILE_FAILING = 30 * SECOND;

/** Null when this delivery may try the endpoint now; otherwise when to ask again. */
export async function waitForRest(services: Services, playerId: string, channel: Channel): Promise<number | null> {
  const restUntil = channel.trouble?.restUntil;
  if (!restUntil) return null;
  const now = services.now();
  if (restUntil > now) return restUntil;

  let wait: number | null = null;
  await editChannel(services, playerId, channel.id, (latest) => {
    const { trouble } = latest;
    wait = trouble?.restUntil && trouble.restUntil > now ? trouble.restUntil : null;
    // The race: many deliveries find the rest over at once. The one whose write extends it tries the endpoint; the
    // others lose that write, read the new rest, and wait.
    return trouble?.restUntil && !wait ? { ...latest, trouble: { ...trouble, restUntil: now + SEND_TIMEOUT } } : latest;
  });
  return wait;
}

export async function noteSuccess(services: Services, playerId: string, channel: Channel): Promise<void> {
  if (!channel.trouble) return;
  // A disabled channel keeps the error that explains it.
  await editChannel(services, playerId, channel.id, (latest) =>
    latest.trouble
      ? { ...latest, trouble: latest.status === 'disabled' ? { ...latest.trouble, restUntil: null } : null }
      : latest,
  );
}

interface NotedFailure extends Failure {
  /** Set when a delivery is given up: the channel goes if nothing got through since then. */
  readonly hopelessSince: number | null;
  /** Of the target that was tried. It may have been replaced while we waited for its answer. */
  readonly correctedAt: number | undefined;
}

export async function noteFailure(
  services: Services,
  playerId: string,
  channelId: string,
  { message, gone, retryAfter, timedOut, hopelessSince, correctedAt }: NotedFailure,
): Promise<void> {
  const at = services.now();
  await editChannel(services, playerId, channelId, (channel) => {
    if (channel.correctedAt !== correctedAt) return channel;
    const since = channel.trouble?.since ?? at;
    const rest = Math.max(
      retryAfter ?? 0,
      timedOut ? REST_AFTER_TIMEOUT : 0,
      at - since > PATIENCE ? REST_WHILE_FAILING : 0,
    );
    const trouble = { since, at, message, restUntil: rest > 0 ? at + rest : null };
    const failing = hopelessSince !== null && trouble.since <= hopelessSince;
    if ((gone || failing) && channel.status === 'active') {
      return { ...channel, status: 'disabled', disabledReason: gone ? 'gone' : 'failing', trouble };
    }
    const isNews = channel.trouble?.message !== message || channel.trouble.restUntil !== trouble.restUntil;
    return isNews ? { ...channel, trouble } : channel;
  });
}
