import { matchPage } from '../../shared/base/pages.ts';
import type { PushPayload } from '../sdk/index.ts';

/** The hashed files of this build, filled in by the build. A new build therefore makes a new worker. */
declare const ASSETS: readonly string[];
/** The languages' scripts, which `ASSETS` leaves out. */
declare const LANGUAGE_FILES: Readonly<Record<string, string>>;

// TypeScript cannot load the worker's library beside the page's, so these are the parts used here.
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: Extendable;
  activate: Extendable;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  push: Extendable & { data: { json(): PushPayload } | null };
  notificationclick: Extendable & { notification: Notification };
}
interface OpenWindow {
  readonly url: string;
  focus(): Promise<unknown>;
  postMessage(message: { open?: string }): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { type: 'window' }): Promise<OpenWindow[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(type: Type, listener: (event: WorkerEvents[Type]) => void): void;
};

const SHELL = '/';
const ownLanguage = LANGUAGE_FILES[new URLSearchParams(location.search).get('language') ?? ''];
// A page of an earlier release named no language, and may start offline in any.
const KEPT = [...ASSETS, ...(ownLanguage ? [ownLanguage] : Object.values(LANGUAGE_FILES))];
const openCache = () => caches.open('coup');

async function install(): Promise<void> {
  await (await openCache()).addAll([SHELL, ...KEPT]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (![SHELL, ...KEPT].includes(new URL(request.url).pathname)) await cache.delete(request);
  }
  await self.clients.claim();
}

const cached = async (path: string) => (await openCache()).match(path, { ignoreVary: true });

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

// Only the client's own pages and files are handled. The API, its documentation and OAuth go straight to the network.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;
  if (KEPT.includes(pathname)) event.respondWith(cached(pathname).then((copy) => copy ?? fetch(request)));
  else if (request.mode === 'navigate' && matchPage(pathname))
    event.respondWith(fetch(request).catch(async () => (await cached(SHELL)) ?? Response.error()));
});

async function notify({ type, title, body, url, tag, lang }: PushPayload): Promise<void> {
  const options = { body, tag, lang, renotify: Boolean(tag), icon: '/icon-192.png', data: { type, url } };
  await self.registration.showNotification(title, options);
  const windows = await self.clients.matchAll({ type: 'window' });
  // An open page counts the waiting games itself. Without one, the unanswered notifications are the best count.
  for (const open of windows) open.postMessage({});
  if (windows.length > 0) return;
  const shown = await self.registration.getNotifications();
  const asking = shown.filter(({ data }) => ['prompt.opened', 'prompt.expiring'].includes(data?.type));
  if (asking.length > 0) await navigator.setAppBadge?.(asking.length);
}

self.addEventListener('push', (event) => event.data && event.waitUntil(notify(event.data.json())));

async function openPage(url: string): Promise<void> {
  // The player is signed in on this origin, whatever name the server knows itself by.
  const { pathname } = new URL(url, location.origin);
  const windows = await self.clients.matchAll({ type: 'window' });
  const reused = windows.find((open) => matchPage(new URL(open.url).pathname));
  // A window's `url` is where it was loaded, so only the page knows whether it has to move.
  reused?.postMessage({ open: pathname });
  await (reused?.focus() ?? self.clients.openWindow(pathname));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data?.url ?? SHELL));
});
