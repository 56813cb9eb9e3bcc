import { html, nothing, type TemplateResult } from '../../../kit/index.js';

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
  return html`<ol class="choices remarks">
    ${remarks.map(item)}
  </ol>`;
}
