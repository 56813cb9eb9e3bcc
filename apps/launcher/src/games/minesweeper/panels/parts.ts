/** What the coach's panel and the review's have in common. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { fileButton } from '../../../kit/widgets/controls.js';
import { text } from '../messages/index.js';
import type { Scenes } from '../scenes.js';

interface ListedRemark {
  readonly sentence: string;
  readonly current: boolean;
  readonly show: () => void;
}

/** Sentences that each show their moment on the board. */
export function remarkList(remarks: readonly ListedRemark[]): TemplateResult {
  return html`<ol class="remarks">
    ${remarks.map(
      ({ sentence, current, show }) =>
        html`<li>
          <button aria-current=${current ? 'step' : nothing} @click=${show}>${sentence}</button>
        </li>`,
    )}
  </ol>`;
}

export function openForm(scenes: Scenes): TemplateResult {
  const open = (source: File | string): void => void scenes.open(source).catch(scenes.table.report);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    open((event.currentTarget as HTMLFormElement).querySelector('textarea')?.value ?? '');
  };
  return html`<div class="field">
      ${fileButton(open)}
      <p class="hint">${text.review.openHint}</p>
    </div>
    <form class="field" @submit=${submit}>
      <label for="pasted-text">${text.review.pasted}</label>
      <textarea id="pasted-text" rows="2" spellcheck="false" autocapitalize="off"></textarea>
      <button class="button">${text.review.openPasted}</button>
    </form>`;
}
