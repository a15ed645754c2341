import { render } from 'preact';
import { matchPage } from '../../shared/base/pages.ts';
import { App } from './app.tsx';
import { followLinks } from './state/router.ts';
import { followWantedLocale, loadLanguage, locale, shownLanguage } from './text/language.ts';
import './styles/index.css';

const RETRY_MS = 5000;

/** The worker's address names the language to keep for offline use. Over plain HTTP there is no worker. */
function registerWorker(): void {
  navigator.serviceWorker?.register(`/sw.js?language=${locale()}`).catch(() => {});
}

function start(): void {
  followLinks((path) => matchPage(path) !== null);
  followWantedLocale();
  render(<App />, document.getElementById('app') as HTMLElement);
  registerWorker();
  shownLanguage.watch(registerWorker);
}

// Nothing is drawn before its words are here, so no other language flashes by.
void loadLanguage().then((loaded) => (loaded ? start() : setTimeout(() => location.reload(), RETRY_MS)));
