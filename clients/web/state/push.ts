import type { ChannelRequest } from '../../sdk/index.ts';
import { nudgesText as t } from '../text/phrases.ts';
import { deviceName } from './account.ts';
import { api } from './api.ts';
import { storedCell } from './cell.ts';
import { Explained } from './requests.ts';
import { session } from './session.ts';

/** The channel that leads to this browser. */
export const pushChannel = storedCell<{ id: string; playerId: string; endpoint: string } | null>('push', null);

export type PushState = 'on' | 'off' | 'blocked' | 'needsInstall' | 'unsupported';

export function pushState(): PushState {
  // Safari on a phone or tablet says `standalone: false` until the page is on the home screen.
  const { standalone } = navigator as { standalone?: boolean };
  const isApple = /iPhone|iPad/.test(navigator.userAgent) || (standalone !== undefined && navigator.maxTouchPoints > 1);
  if (!('PushManager' in window && 'serviceWorker' in navigator))
    return isApple && !standalone && isSecureContext ? 'needsInstall' : 'unsupported';
  if (Notification.permission === 'denied') return 'blocked';
  const isMine = pushChannel.value !== null && pushChannel.value.playerId === session.value?.player.id;
  return isMine && Notification.permission === 'granted' ? 'on' : 'off';
}

const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;

/** Call it straight from a tap: browsers ask for permission only then. */
export async function enablePush(): Promise<void> {
  if ((await Notification.requestPermission()) === 'granted') await subscribe();
}

async function subscribe(): Promise<void> {
  const [manager, { vapidPublicKey }] = await Promise.all([pushManager(), api.listChannelTypes()]);
  // An older subscription may be another player's, or for another key.
  await (await manager.getSubscription())?.unsubscribe();
  const subscription = await manager
    .subscribe({ userVisibleOnly: true, applicationServerKey: vapidPublicKey })
    .catch(() => Promise.reject(new Explained(t('pushFailed'))));
  const { id } = await api.addChannel({ ...subscription.toJSON(), type: 'push', name: deviceName() } as ChannelRequest);
  pushChannel.set({ id, playerId: session.value?.player.id ?? '', endpoint: subscription.endpoint });
}

export async function disablePush(): Promise<void> {
  if (!pushChannel.value) return;
  await (await (await pushManager()).getSubscription())?.unsubscribe();
  // With the subscription gone, the server would drop the channel at its next message anyway.
  await api.removeChannel(pushChannel.value.id).catch(() => {});
  pushChannel.set(null);
}

/** Browsers replace subscriptions without asking. */
export async function renewPush(): Promise<void> {
  const known = pushChannel.value;
  if (!known || pushState() !== 'on') return;
  if ((await (await pushManager()).getSubscription())?.endpoint === known.endpoint) return;
  await subscribe();
  if (pushChannel.value?.id !== known.id) await api.removeChannel(known.id);
}

/** Takes down the notifications about a game that is being looked at. */
export async function dismissNotifications(gameId: string): Promise<void> {
  const shown = await (await navigator.serviceWorker?.getRegistration())?.getNotifications?.();
  for (const notification of shown ?? []) if (notification.data?.url?.includes(gameId)) notification.close();
}
