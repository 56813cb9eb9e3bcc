import './host/styles/tokens.css';
import './host/styles/base.css';
import { games } from './games/index.js';
import { startApp } from './host/app.js';
import { workOffline } from './host/offline.js';

startApp(document.body, games);

// The dev server and the single file have no service worker.
if (import.meta.env.MODE === 'production') workOffline();
