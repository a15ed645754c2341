// Turns a commit into deliveries. It runs for every commit, so it reads only the channels of those it has news for.
import { SECOND } from '../../../shared/base/time.ts';
import type { Commit } from '../../games/log.ts';
import { findPlayer, sleepOf } from '../../identity/players.ts';
import { digest } from '../../platform/codes.ts';
import type { Reaction } from '../../platform/due-work.ts';
import type { Services } from '../../platform/services.ts';
import { COMMIT_PREFIX, commitKey } from '../../platform/store/layout.ts';
import { type Channel, isOnRequest, readChannels, uninterested } from './channels.ts';
import { closedBetween, noticeOf, type Told, toldBy, watchersOf } from './commit-notices.ts';
import { newDelivery } from './deliveries.ts';
import type { GameNotice } from './notice.ts';
import { queueForPerson } from './pacing.ts';

/** How long another instance may take to learn that a player now wants an on-request kind. */
const TRUST_DISINTEREST = 10 * SECOND;
const MAX_REMEMBERED = 50_000;

export const queueNotices: Reaction = async (services, commit) => {
  const told = toldBy(commit);
  const known = uninterested(services);
  const watchers = watchersOf(commit).filter((playerId) => (known.get(playerId) ?? 0) <= services.now());
  let closed: Promise<Told[]> | undefined;

  async function tell(playerId: string): Promise<void> {
    const channels = await activeChannels(services, playerId);
    if (channels.length === 0) return;
    const news = [...told];
    if (watchers.includes(playerId)) {
      news.push({ playerId, type: 'game.updated' });
      if (channels.some(({ kinds }) => kinds.includes('prompt.closed'))) {
        closed ??= closedBy(services, commit);
        news.push(...(await closed));
      }
    }
    const notices = news.filter((item) => item.playerId === playerId).map((item) => noticeOf(commit, item));
    await queue(services, commit, playerId, channels, notices);
  }

  await Promise.all([...new Set([...told.map(({ playerId }) => playerId), ...watchers])].map(tell));
};

async function activeChannels(services: Services, playerId: string): Promise<Channel[]> {
  const known = uninterested(services);
  if (known.size >= MAX_REMEMBERED) known.clear();
  // Entered before the read and renewed only if still there, so that an edit made meanwhile has the last word.
  if (!known.has(playerId)) known.set(playerId, 0);
  const channels = (await readChannels(services.store, playerId)).filter(({ status }) => status === 'active');
  const interested = channels.some(({ kinds }) => kinds.some(isOnRequest));
  if (interested) known.delete(playerId);
  else if (known.has(playerId)) known.set(playerId, services.now() + TRUST_DISINTEREST);
  return channels;
}

async function closedBy({ store }: Services, { state, afterSeq, n }: Commit): Promise<Told[]> {
  const { pk, sk } = commitKey(state.id, afterSeq, n);
  const [, previous] = await store.query<Commit>(pk, { from: COMMIT_PREFIX, to: sk, descending: true, limit: 2 });
  return previous ? closedBetween(previous.data.state, state) : [];
}

async function queue(services: Services, commit: Commit, playerId: string, channels: Channel[], all: GameNotice[]) {
  const { store } = services;
  const wanted = channels
    .map((channel) => ({ channel, notices: all.filter((notice) => wants(channel, notice, playerId, commit)) }))
    .filter(({ notices }) => notices.length > 0);
  const player = wanted.some(({ channel }) => channel.type !== 'webhook') ? await findPlayer(store, playerId) : null;
  const queued = wanted.flatMap(({ channel, notices }): Promise<unknown>[] => {
    if (channel.type !== 'webhook') {
      return player ? [queueForPerson(services, { playerId, channel, notices, sleep: sleepOf(player) })] : [];
    }
    return notices.map((notice) => {
      const id = `msg_${digest(`${channel.id} ${notice.id}`).slice(0, 22)}`;
      const item = newDelivery(playerId, { id, channelId: channel.id, sendAt: notice.at, notices: [notice] });
      return store.put(item, 'absent');
    });
  });
  await Promise.all(queued);
}

function wants({ kinds, type }: Channel, notice: GameNotice, playerId: string, { state }: Commit): boolean {
  const ownDoing = notice.type === 'game.started' && playerId === state.host;
  return kinds.includes(notice.type) && (type === 'webhook' || !ownDoing);
}
