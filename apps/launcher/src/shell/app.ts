import { html, render } from 'lit-html';
import { prepareAnnouncements } from '../platform/announce.js';
import type { GameCard, Screen } from '../kit/contract.js';
import { language } from '../platform/language.js';
import { text } from './messages/index.js';
import { routeIn } from '../platform/routes.js';
import { showHome } from './home/home.js';
import { onTrouble } from '../platform/storage/store.js';
import { applyTheme } from '../platform/theme.js';
import { dismissNotice, notify } from '../kit/widgets/notice.js';

const loadFailedScreen: Screen = (root) => {
  // Browsers remember a failed import until the page is reloaded.
  const reload = (): void => location.reload();
  render(
    html`<main class="apology">
      <h1>${text.appName}</h1>
      <p role="alert">${text.loadFailed}</p>
      <button class="button primary" @click=${reload}>${text.reload}</button>
      <a class="button" href="#/">${text.home}</a>
    </main>`,
    root,
  );
};

/** Shows the screen that the address names, now and whenever it changes. */
export function startApp(body: HTMLElement, games: readonly GameCard[]): void {
  let visit = new AbortController();

  async function navigate(): Promise<void> {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const route = routeIn(location.hash);
    const game = games.find(({ id }) => id === route?.game);
    const screen = await game?.load().catch(() => loadFailedScreen);
    if (signal.aborted) return;

    document.title = game ? text.pageTitle(game.title) : text.appName;
    dismissNotice();
    const root = Object.assign(document.createElement('div'), { className: 'screen' });
    body.querySelector('.screen')?.remove();
    body.prepend(root);
    if (screen && route) screen(root, signal, route);
    else showHome(games, root, signal);
  }

  document.documentElement.lang = language;
  applyTheme();
  prepareAnnouncements(body);
  onTrouble((trouble) => notify(text.troubles[trouble], { tone: 'error', stays: true }));
  addEventListener('hashchange', () => void navigate());
  void navigate();
}
