import { html, nothing, type TemplateResult } from 'lit-html';
import { iconButton, menu, type Option } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { hashOf } from '../../platform/routes.js';
import { text } from '../messages/index.js';
import { topicAction } from '../round/controls.js';
import type { Round } from '../round/round.js';

/** The top of a game's screen. A wide window has a link for each tab, and a narrow one a menu. */
export function topBar({ card, commands, panels, openPanel }: Round): TemplateResult {
  const open = openPanel.value;
  const tabs = [{ id: undefined, title: text.playTab }, ...panels].map(({ id, title }) => ({
    value: hashOf({ game: card.id, kind: id }),
    label: title,
  }));
  const current = hashOf({ game: card.id, kind: open?.id });
  const link = ({ value, label }: Option): TemplateResult =>
    html`<a href=${value} aria-current=${value === current ? 'page' : nothing}>${label}</a>`;
  const tabMenu = { name: 'tab', label: text.activity, options: tabs };
  const topics = ['share', 'history', 'help'] as const;
  return html`<header class="bar">
    <a class="icon-button" href="#/" aria-label=${text.home} title=${text.home}>${icons.back}</a>
    <h1>${card.title}</h1>
    <nav class="tabs" aria-label=${text.activity}>${tabs.map(link)}</nav>
    <div class="tab-menu">
      <span aria-hidden="true">${open?.title ?? text.playTab}</span>${icons.down}
      ${menu(tabMenu, current, (hash) => (location.hash = hash))}
    </div>
    <div class="topics">${topics.map((topic) => iconButton(topicAction(topic, commands)))}</div>
    ${iconButton(topicAction('settings', commands))}
  </header>`;
}
