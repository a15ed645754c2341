import { cell } from './cell.ts';
import { afterClosingLayers, watchLayers } from './layers.ts';

const here = () => location.pathname + location.search + location.hash;

export const address = cell(here());

export function go(to: string, { replace = false } = {}): void {
  afterClosingLayers(() => {
    history[replace ? 'replaceState' : 'pushState'](null, '', to);
    address.set(here());
    scrollTo(0, 0);
  });
}

export const signInAddress = () => `/signin?next=${encodeURIComponent(location.pathname)}${location.hash}`;

/** Where the `next` parameter leads, if that is on this site. */
export function nextAddress(): string {
  const next = new URLSearchParams(location.search).get('next') ?? '/';
  return /^\/(?![/\\])[!-~]*$/.test(next) ? next : '/';
}

export function followLinks(isPage: (path: string) => boolean): void {
  watchLayers();
  addEventListener('popstate', () => address.set(here()));
  // The service worker sends this when a notification is tapped.
  navigator.serviceWorker?.addEventListener('message', ({ data }) => {
    if (data.open && data.open !== location.pathname) go(data.open);
  });
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || link.target || link.origin !== location.origin || !isPage(link.pathname)) return;
    event.preventDefault();
    go(link.href);
  });
}

export { codeIn } from '../../../shared/base/pasted.ts';
