import './dialog.css';
import { signal } from '@preact/signals-core';
import { html, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { childOf, onEnd } from '../../core/lifetime.js';
import { text as kitText } from '../../kit/messages/index.js';
import { button, iconButton, optionsOf, type Option } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { createElement } from '../../platform/dom.js';
import { draw } from '../../platform/frames.js';
import { text } from '../messages/index.js';
import { dailyPage } from './daily.js';
import { helpPage } from './help.js';
import { historyPage } from './history.js';
import { sharePage } from './share.js';
import type { Subject, Topic } from './subject.js';

/** One dialog for what every game has. Closing it gives the focus back to where it was. */
export async function showDialog(
  subject: Subject,
  first: Topic,
  lifetime: AbortSignal,
): Promise<void> {
  const life = childOf(lifetime);
  const close = (): void => life.abort();
  const topic = signal(first);
  const pages: Record<Topic, () => TemplateResult> = {
    share: await sharePage(subject),
    daily: await dailyPage(subject, close),
    history: await historyPage(subject, close),
    help: () => helpPage(subject.game.help),
  };
  const tab = ({ value, label }: Option<Topic>): TemplateResult =>
    button({ label, pressed: value === topic.value, run: () => (topic.value = value) }, 'tab');
  const content = (shown: Topic): TemplateResult =>
    html`<div class="panel-head">
        <div class="tabs">${optionsOf(text.topics).map(tab)}</div>
        ${iconButton({ icon: icons.close, label: kitText.close, run: close })}
      </div>
      ${keyed(shown, html`<section class="panel-body stack" tabindex="0" aria-label=${text.topics[shown]}>${pages[shown]()}</section>`)}`;

  if (lifetime.aborted || document.querySelector('dialog')) return;
  const dialog = createElement('dialog', { ariaLabel: text.more });
  draw(() => render(content(topic.value), dialog), life.signal);
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>('.tab[aria-pressed=true]')?.focus();
  dialog.addEventListener('close', close);
  // The dialog's own box is covered by its content, so a click on the element is one on the backdrop.
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && close());
  onEnd(life.signal, () => {
    dialog.close();
    dialog.remove();
  });
}
