import './dialog.css';
import { html, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { text } from '../messages/index.js';
import { button, iconButton } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { dailyPage } from './daily.js';
import { helpPage } from './help.js';
import { historyPage } from './history.js';
import { sharePage } from './share.js';
import type { Subject } from './subject.js';

const TOPICS = ['share', 'daily', 'history', 'help'] as const;

export type Topic = (typeof TOPICS)[number];

/** One dialog for what every game has. Closing it gives the focus back to where it was. */
export async function showExtras<Setup, State, Move>(
  subject: Subject<Setup, State, Move>,
  first: Topic,
  signal: AbortSignal,
): Promise<void> {
  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: text.more });
  const close = (): void => {
    dialog.close();
    dialog.remove();
    signal.removeEventListener('abort', close);
  };
  let topic = first;
  const pages: Record<Topic, () => TemplateResult> = {
    share: await sharePage(subject),
    daily: dailyPage(subject, close),
    history: await historyPage(subject, draw, close),
    help: () => helpPage(subject.game.help),
  };

  function draw(): void {
    const tab = (name: Topic): TemplateResult => {
      const run = (): void => {
        topic = name;
        draw();
      };
      return button({ label: text.topics[name], pressed: name === topic, run }, 'tab');
    };
    render(
      html`<div class="panel-head">
          <div class="tabs">${TOPICS.map(tab)}</div>
          ${iconButton({ icon: icons.close, label: text.close, run: close })}
        </div>
        ${keyed(topic, html`<section class="panel-body stack" tabindex="0" aria-label=${text.topics[topic]}>${pages[topic]()}</section>`)}`,
      dialog,
    );
  }

  if (signal.aborted || document.querySelector('dialog')) return;
  draw();
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>('.tab[aria-pressed=true]')?.focus();
  dialog.addEventListener('close', close);
  // The dialog's own box is covered by its content, so a click on the element is one on the backdrop.
  dialog.addEventListener('pointerdown', ({ target }) => {
    if (target === dialog) close();
  });
  signal.addEventListener('abort', close, { once: true });
}
