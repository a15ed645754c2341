// The moments at which any copy may have gone stale: the player comes back to the page, or the connection does.
import { offline } from './poll.ts';

/** One return fires several events within this many milliseconds. */
const SAME_RETURN = 100;

/** Calls `reread` at each return, until the function that it gives is called. */
export function onReturn(reread: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wasOffline = offline.value;
  const listening = new AbortController();
  function soon() {
    clearTimeout(timer);
    if (!document.hidden) timer = setTimeout(reread, SAME_RETURN);
  }
  document.addEventListener('visibilitychange', soon, listening);
  for (const type of ['focus', 'online']) addEventListener(type, soon, listening);
  const unwatch = offline.watch(() => {
    if (wasOffline && !offline.value) soon();
    wasOffline = offline.value;
  });
  return () => {
    listening.abort();
    unwatch();
    clearTimeout(timer);
  };
}
