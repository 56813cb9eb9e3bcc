import '../../kit/styles/panel.css';
import './game.css';
import './bar.css';
import './head.css';
import './status.css';
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Status } from '../../kit/scenes.js';
import type { Viewport } from '../../kit/viewport.js';
import { button, iconButton, type Action } from '../../kit/widgets/controls.js';
import { currentNotice } from '../../kit/widgets/notice.js';
import type { Readout } from '../../kit/widgets/readout.js';
import { draw } from '../../platform/frames.js';
import { text } from '../messages/index.js';
import { ifStillOffered } from '../round/still-offered.js';
import { keepFocus } from './focus.js';

/** A board that is this much wider than high puts the column under it. */
const WIDE_BOARD = 1.5;

/** A result is `'coming'` while the board celebrates, and a `'line'` beside another tab's panel. */
export type ResultForm = 'coming' | 'line' | 'card';

/** Everything that stands round a board, in a game or a lesson. */
export interface Frame {
  /** CSS shares the room out by this. */
  readonly tab: 'play' | 'panel' | 'page' | 'lesson';
  readonly isApart?: boolean;
  readonly isPaused?: boolean;
  /** What lies over the stage. */
  readonly cover?: TemplateResult;
  readonly bar: TemplateResult;
  readonly level: TemplateResult;
  readonly readouts: HTMLElement;
  readonly status: Status;
  readonly result: ResultForm | undefined;
  /** The stars and figures of a result card. */
  readonly verdict?: TemplateResult;
  readonly panel?: HTMLElement;
  readonly tools: readonly Action[];
}

export function readout({ icon, label, owner, value, active, warning }: Readout): TemplateResult {
  return html`<div
    class="readout"
    role="group"
    aria-label=${label}
    ?data-active=${active}
    ?data-warning=${warning !== undefined}
  >
    ${icon}<small ?data-owner=${owner !== undefined} ?data-alone=${value === ''}
      >${owner ?? label}</small
    ><b>${value}</b>${warning && html`<span class="unseen">${warning}</span>`}
  </div>`;
}

function statusButton(action: Action, index: number): TemplateResult {
  if (index === 0) return button(action, 'button primary');
  return action.icon ? iconButton(action) : button(action);
}

function meter([label, share]: NonNullable<Status['meters']>[number]): TemplateResult {
  return html`<label><span>${label}</span><progress value=${share}></progress></label>`;
}

function statusSection({ status, result, verdict }: Frame, viewport: Viewport): TemplateResult {
  const { headline, message, aside, tone, meters, actions = [] } = status;
  return html`<section
    class="status"
    aria-label=${result ? text.result : text.status}
    data-tone=${tone ?? nothing}
    data-result=${result ?? nothing}
  >
    <div role="status">
      ${headline && html`<h2>${headline}</h2>`} ${verdict}
      <p>${result === 'coming' ? undefined : message}</p>
      ${aside && html`<p class="aside">${aside}</p>`}
    </div>
    ${meters && html`<div class="meters">${meters.map(meter)}</div>`}
    ${actions.length > 0 ? html`<div class="status-actions">${actions.map(statusButton)}</div>` : nothing}
    ${viewport.controls}
  </section>`;
}

/** Tells CSS the board's shape, so that the column stands right beside or under it. */
function drawShape(
  root: HTMLElement,
  { largestRoom: { width, height }, leastHeight }: Viewport,
): void {
  root.style.setProperty('--aspect', String(width / height));
  root.style.setProperty('--largest-width', `${width}px`);
  root.style.setProperty('--largest-height', `${height}px`);
  root.style.setProperty('--least-height', `${leastHeight}px`);
  root.toggleAttribute('data-wide', width / height > WIDE_BOARD);
}

function withFreshButtons(content: () => Frame): Frame {
  const frame = content();
  const tools = frame.tools.map((tool) => ifStillOffered(tool, () => content().tools));
  const actions = frame.status.actions?.map((action) =>
    ifStillOffered(action, () => content().status.actions ?? []),
  );
  return { ...frame, tools, status: { ...frame.status, actions } };
}

export function drawFrame(
  root: HTMLElement,
  viewport: Viewport,
  lifetime: AbortSignal,
  content: () => Frame,
): void {
  const cardButton = (): HTMLElement | null =>
    root.querySelector('.status[data-result=card] .primary');
  draw(() => drawShape(root, viewport), lifetime);
  draw(() => {
    const frame = withFreshButtons(content);
    const hadFocus = root.contains(document.activeElement);
    const isNewCard = frame.result === 'card' && cardButton() === null;
    render(
      html`<main
        class="game"
        data-tab=${frame.tab}
        ?data-apart=${frame.isApart}
        ?data-paused=${frame.isPaused}
        data-result=${frame.result ?? nothing}
      >
        ${guard([frame.bar], () => frame.bar)}
        <div class="head">${frame.level} ${frame.readouts}</div>
        ${viewport.stage} ${frame.cover}
        <div class="side">${statusSection(frame, viewport)} ${frame.panel}</div>
        ${currentNotice()}
        <div class="tools" role="group" aria-label=${text.controls}>
          ${frame.tools.map((action) => button(action, 'tool'))}
        </div>
      </main>`,
      root,
    );
    // The control that had the focus is gone.
    if (hadFocus && document.activeElement === document.body) viewport.focus();
    if (!isNewCard) return;
    root.querySelector('.side')?.scrollTo(0, 0);
    if (document.activeElement?.matches('.board, .tool'))
      cardButton()?.focus({ preventScroll: true });
  }, lifetime);
  keepFocus(root, viewport, lifetime);
}
