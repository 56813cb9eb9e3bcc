import './host/styles/tokens.css';
import './host/styles/base.css';
import { games } from './games/index.js';
import { startApp } from './host/app.js';

startApp(document.body, games);
