import { render } from 'preact';
import { matchPage } from '../../shared/base/pages.ts';
import { App } from './app.tsx';
import { followLinks } from './state/router.ts';
import './styles/index.css';

followLinks((path) => matchPage(path) !== null);
render(<App />, document.getElementById('app') as HTMLElement);

// Pages served over plain HTTP have no service worker, and work without one.
navigator.serviceWorker?.register('/sw.js').catch(() => {});
