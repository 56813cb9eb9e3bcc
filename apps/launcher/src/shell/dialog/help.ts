import { html, type TemplateResult } from 'lit-html';
import type { Help } from '../../kit/contract.js';
import { text } from '../messages/index.js';

export function helpPage({ howToPlay, keys }: Help): TemplateResult {
  return html`${howToPlay.map((paragraph) => html`<p>${paragraph}</p>`)}
    <h3>${text.keys}</h3>
    <dl class="keys">
      ${[...keys, ...text.sharedKeys].map(
        ([key, does]) =>
          html`<dt><kbd>${key}</kbd></dt>
            <dd>${does}</dd>`,
      )}
    </dl>`;
}
