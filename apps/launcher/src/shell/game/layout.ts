import '../../kit/styles/panel.css';
import './game.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Panel } from '../../kit/contract.js';
import { text as kitText } from '../../kit/messages/index.js';
import type { Status } from '../../kit/scenes.js';
import { button, iconButton, type Action } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import type { Readout } from '../../kit/widgets/readout.js';
import type { Topic } from '../dialog/subject.js';
import { text } from '../messages/index.js';
import type { Commands } from './controls.js';

/** Everything that stands round a board. */
export interface Layout {
  readonly title: string;
  readonly isDaily: boolean;
  readonly stage: HTMLElement;
  readonly readouts: readonly Readout[];
  readonly status: Status;
  readonly actions: readonly Action[];
  readonly panels: readonly Panel[];
  readonly openPanel: Panel | undefined;
  readonly commands: Commands;
}

function readout({ icon, label, value, active }: Readout): TemplateResult {
  return html`<div
    class="readout"
    role="group"
    aria-label=${label}
    title=${label}
    ?data-active=${active}
  >
    ${icon}<span>${value}</span>
  </div>`;
}

function sidePanel(layout: Layout, open: Panel): TemplateResult {
  const tab = ({ id, title }: Panel): TemplateResult =>
    button(
      { label: title, pressed: id === open.id, run: () => layout.commands.showPanel(id) },
      'tab',
    );
  return html`<aside class="panel" ?data-low=${open.low} aria-label=${text.options}>
    <div class="panel-head">
      <div class="tabs">${layout.panels.map(tab)}</div>
      ${iconButton({ icon: icons.close, label: kitText.close, run: () => layout.commands.showPanel(undefined) })}
    </div>
    ${keyed(open.id, html`<div class="panel-body">${open.render()}</div>`)}
  </aside>`;
}

/** A wide window has a button for each topic, and a narrow one has one for all. */
function extras(layout: Layout): TemplateResult {
  const opener = (
    topic: Topic,
    icon: TemplateResult,
    label: string = text.topics[topic],
  ): TemplateResult => iconButton({ icon, label, run: () => layout.commands.showDialog(topic) });
  return html`<div class="extras-wide">
      ${opener('share', icons.share)} ${opener('history', icons.chart)}
      ${opener('help', icons.help)}
    </div>
    <div class="extras-narrow">${opener('share', icons.more, text.more)}</div>`;
}

export function gameLayout(layout: Layout): TemplateResult {
  const { status, openPanel } = layout;
  return html`<main class="game" ?data-panel=${openPanel !== undefined}>
    <header class="bar">
      <a class="icon-button" href="#/" aria-label=${text.home} title=${text.home}>${icons.back}</a>
      <h1>
        ${layout.title}${layout.isDaily ? html`<small>${text.dailyChallenge}</small>` : nothing}
      </h1>
      ${extras(layout)}
    </header>
    <div class="readouts">${layout.readouts.map(readout)}</div>
    ${layout.stage}
    <div class="status" data-tone=${status.tone ?? nothing}>
      <p role="status">${status.message}</p>
      ${status.actions?.map((action, index) => button(action, index === 0 ? 'button primary' : 'button'))}
    </div>
    <div class="tools" role="group" aria-label=${text.controls}>
      ${layout.actions.map((action) => button(action, 'tool'))}
    </div>
    ${openPanel && sidePanel(layout, openPanel)}
  </main>`;
}
