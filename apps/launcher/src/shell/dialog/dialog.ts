import './dialog.css';
import { html, render, type TemplateResult } from 'lit-html';
import { childOf, onEnd } from '../../core/lifetime.js';
import type { SharedBoard } from '../../kit/contract.js';
import { text as kitText } from '../../kit/messages/index.js';
import type { Choices } from '../../kit/setup-form.js';
import { button, iconButton, type Action } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { createElement } from '../../platform/dom.js';
import { draw } from '../../platform/frames.js';
import { text } from '../messages/index.js';
import type { Topic } from '../round/commands.js';
import { moreActions } from '../round/controls.js';
import type { Round } from '../round/round.js';
import { ifStillOffered } from '../round/still-offered.js';
import { helpPage } from './help.js';
import { historyPage } from './history.js';
import { sendPage } from './send.js';
import { settingsPage } from './settings.js';
import { setupPage } from './setup.js';
import { boardLinkPage, sharePage } from './share.js';

type Page = () => TemplateResult;

function morePage(round: Round, close: () => void): Page {
  const item = (action: Action): TemplateResult =>
    button(
      {
        ...action,
        run() {
          close();
          action.run();
        },
      },
      'menu-item',
    );
  const offered = (): Action[] => moreActions(round);
  const actions = offered().map((action) => ifStillOffered(action, offered));
  return () => html`<div class="menu">${actions.map(item)}</div>`;
}

/** Shows one topic over the game. `choices` are what the set-up form begins with. */
export async function showDialog(topic: Topic, round: Round, choices: Choices): Promise<void> {
  const life = childOf(round.lifetime);
  const close = (): void => life.abort();
  const pages: Record<Topic, () => Page | Promise<Page>> = {
    setup: () => setupPage(round, choices),
    settings: () => settingsPage(round),
    more: () => morePage(round, close),
    share: () => sharePage(round, life.signal),
    send: () => sendPage(round, false, life.signal),
    draw: () => sendPage(round, true, life.signal),
    history: () => historyPage(round, close),
    help: () => () => helpPage(round.game.help),
  };
  present(topic, await pages[topic](), round, life);
}

export async function showBoardLink(board: SharedBoard, round: Round): Promise<void> {
  present('share', await boardLinkPage(board, round), round, childOf(round.lifetime));
}

/** The dialog stays until it is closed or another game starts. Closing it gives the focus back. */
function present(topic: Topic, page: Page, { session }: Round, life: AbortController): void {
  const close = (): void => life.abort();
  const content = (): TemplateResult =>
    html`<header>
        <h2>${text.topics[topic]}</h2>
        ${iconButton({ icon: icons.close, label: kitText.close, run: close })}
      </header>
      <section class="stack" tabindex="0" aria-label=${text.topics[topic]}>${page()}</section>`;

  if (life.signal.aborted || document.querySelector('dialog')) {
    close();
    return;
  }
  session.pauseIfTimed();
  const dialog = createElement('dialog', { ariaLabel: text.topics[topic] });
  const column = document.querySelector('.side')?.getBoundingClientRect();
  dialog.dataset.topic = topic;
  dialog.style.setProperty('--column-end', `${column?.right ?? innerWidth}px`);
  draw(() => render(content(), dialog), life.signal);
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>('[aria-current], .menu-item')?.focus();
  dialog.addEventListener('close', close);
  // The dialog's own box is covered by its content, so a click on the element is one on the backdrop.
  // It closes on the release, since a finger's click would otherwise land on the board.
  dialog.addEventListener('click', ({ target }) => target === dialog && close());
  onEnd(life.signal, () => {
    dialog.close();
    dialog.remove();
  });
}
