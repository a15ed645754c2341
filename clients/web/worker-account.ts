// What the service worker needs to act for the player while no page is open. It cannot read `localStorage`.

export interface WorkerAccount {
  readonly token: string;
  /** The push channel that leads to this browser. */
  readonly channelId: string;
}

const CACHE = 'coup.account';
const KEY = '/account.json';

export async function shareWithWorker(account: WorkerAccount | null): Promise<void> {
  if (account) await (await caches.open(CACHE)).put(KEY, new Response(JSON.stringify(account)));
  else await caches.delete(CACHE);
}

export async function sharedAccount(): Promise<WorkerAccount | undefined> {
  return (await caches.match(KEY, { cacheName: CACHE }))?.json();
}
