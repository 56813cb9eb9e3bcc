import {
  explainedFigures,
  formatExactTime,
  html,
  optionsOf,
  type Option,
  type TemplateResult,
} from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import type { Spot } from '../messages/en.js';
import { text } from '../messages/index.js';
import type { TimeSpent } from '../model/time-spent.js';
import type { Figures } from '../worker/analysis.js';

/** A shorter pause than this many milliseconds is not worth a word. */
const NOTABLE_PAUSE = 1000;

/** A pause is placed only in a maze that has columns and rows. */
export function whereTimeWent(
  { parts, longestPause }: TimeSpent,
  spotOf?: (place: number) => Spot,
): TemplateResult {
  const total = parts.route + parts.wrong + parts.paused || 1;
  const row = ({ value, label }: Option<keyof typeof parts>): TemplateResult =>
    html`<label>
      <span>${label}</span><progress value=${parts[value] / total}></progress
      ><b>${formatExactTime(parts[value])}</b>
    </label>`;
  const pause = longestPause && longestPause.time >= NOTABLE_PAUSE ? longestPause : undefined;
  return html`<div class="field maze-time">
    <h2>${text.whereTimeWent}</h2>
    ${optionsOf(text.timeParts).map(row)}
    ${pause && spotOf && html`<p class="hint">${text.longestPause(formatExactTime(pause.time), spotOf(pause.place))}</p>`}
  </div>`;
}

export function mazeFigures(figures: Figures | undefined, origin: string): TemplateResult {
  const shown = { ...figures, difficulty: figures?.band && cardText.bands[figures.band] };
  return html`<div class="field">
    ${explainedFigures(optionsOf(text.figures).map(({ value, label }) => [label, shown[value] ?? '–', text.aboutFigures[value]]))}
    <p class="hint maze-origin">${origin}</p>
  </div>`;
}
