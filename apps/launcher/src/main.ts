import './kit/styles/tokens.css';
import './kit/styles/base.css';
import { games } from './games/index.js';
import { startApp } from './shell/app.js';
import { workOffline } from './shell/offline.js';

startApp(document.body, games);

// The dev server and the single file have no service worker.
if (import.meta.env.MODE === 'production')
  // Where a browser refuses service workers, the page still works online.
  addEventListener('load', () => void workOffline().catch(() => undefined));
