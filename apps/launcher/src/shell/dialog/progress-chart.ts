import { html, svg, type TemplateResult } from 'lit-html';
import { formatTime } from '../../core/clock.js';
import type { Score } from '../../core/snapshot.js';
import { measureOf } from '../../platform/storage/standings.js';
import { text } from '../messages/index.js';

const GAMES_SHOWN = 40;
const PLOT = { left: 44, right: 350, top: 10, bottom: 96 };
const LOSS_ROW = 114;

/** The time or count of each recent win as a line, and beneath it each loss as a cross and each draw as a bar. */
export function progressChart(all: readonly Score[]): TemplateResult | undefined {
  const scores = all.slice(-GAMES_SHOWN);
  const measures = scores.filter(({ won }) => won).map(measureOf);
  if (measures.length === 0) return undefined;
  const [unit, label] = scores[0]?.count === undefined ? [1000, formatTime] : [1, String];
  const ceiling = Math.max(1, Math.ceil(Math.max(...measures) / (2 * unit))) * 2 * unit;
  const xOf = (index: number): number =>
    PLOT.left + ((index + 0.5) / scores.length) * (PLOT.right - PLOT.left);
  const yOf = (measure: number): number =>
    PLOT.bottom - (measure / ceiling) * (PLOT.bottom - PLOT.top);
  const wins = scores.flatMap((score, index) =>
    score.won ? [{ x: xOf(index), y: yOf(measureOf(score)) }] : [],
  );
  const rule = (measure: number): TemplateResult =>
    svg`<path class="rule" d="M${PLOT.left} ${yOf(measure)}H${PLOT.right}" /><text x=${PLOT.left - 6} y=${yOf(measure) + 4}>${label(measure)}</text>`;
  const cross = (index: number): TemplateResult =>
    svg`<path class="loss" d="M${xOf(index) - 3} ${LOSS_ROW - 3}l6 6m0-6-6 6" />`;
  const bar = (index: number): TemplateResult =>
    svg`<path class="draw" d="M${xOf(index) - 3} ${LOSS_ROW}h6" />`;
  return html`<svg
    class="chart"
    viewBox="0 0 360 124"
    role="img"
    aria-label=${text.chartOf(wins.length, scores.length)}
  >
    ${[0, ceiling / 2, ceiling].map(rule)}
    <text x=${PLOT.left - 6} y=${LOSS_ROW + 4}>
      ${wins.length < scores.length ? text.noWin : undefined}
    </text>
    <polyline points=${wins.map(({ x, y }) => `${x},${y}`).join(' ')} />
    ${wins.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="3" />`)}
    ${scores.map(({ won, drawn }, index) => (won ? undefined : (drawn ? bar : cross)(index)))}
  </svg>`;
}
