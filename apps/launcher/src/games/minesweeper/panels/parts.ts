/** What the coach's panel and the review's have in common. */
import { fileButton, html, nothing, textForm, type TemplateResult } from '../../../kit/index.js';
import { report, text } from '../messages/index.js';
import type { MinesweeperScenes } from '../scenes/scenes.js';

interface ListedRemark {
  readonly sentence: string;
  readonly current: boolean;
  readonly show: () => unknown;
}

/** Sentences that each show their moment on the board. */
export function remarkList(remarks: readonly ListedRemark[]): TemplateResult | undefined {
  const item = ({ sentence, current, show }: ListedRemark): TemplateResult =>
    html`<li>
      <button aria-current=${current ? 'step' : nothing} @click=${show}>${sentence}</button>
    </li>`;
  if (remarks.length === 0) return undefined;
  return html`<ol class="remarks">
    ${remarks.map(item)}
  </ol>`;
}

export function openForm(scenes: MinesweeperScenes): TemplateResult {
  const open = (source: File | string): void => void scenes.open(source).catch(report);
  return html`<div class="field">
      ${fileButton(open)}
      <p class="hint">${text.review.openHint}</p>
    </div>
    ${textForm({ label: text.review.pasted, submit: text.review.openPasted }, open)}`;
}
