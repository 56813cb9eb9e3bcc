import { html, render } from 'lit-html';
import { prepareAnnouncements } from './announce.js';
import type { GameCard, Screen } from './contract.js';
import { language } from './language.js';
import { text } from './messages/index.js';
import { homeScreen } from './screens/home.js';
import { applyTheme } from './theme.js';
import { dismissNotice } from './widgets/notice.js';

const loadFailedScreen: Screen = (root) => {
  // Browsers remember a failed import until the page is reloaded.
  const reload = (): void => location.reload();
  render(
    html`<main class="apology">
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

  async function route(): Promise<void> {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const game = games.find(({ id }) => location.hash.replace(/\/$/, '') === `#/${id}`);
    const screen = game ? await game.load().catch(() => loadFailedScreen) : homeScreen(games);
    if (signal.aborted) return;

    document.title = game ? text.pageTitle(game.title) : text.appName;
    dismissNotice();
    const root = document.createElement('div');
    root.className = 'screen';
    body.querySelector('.screen')?.remove();
    body.prepend(root);
    screen(root, signal);
  }

  document.documentElement.lang = language;
  applyTheme();
  prepareAnnouncements(body);
  addEventListener('hashchange', () => void route());
  void route();
}
