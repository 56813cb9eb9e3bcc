import { html, svg, type TemplateResult } from 'lit-html';
import { formatTime } from '../../core/clock.js';
import type { Score } from '../../core/session.js';
import { text } from '../messages/index.js';

const GAMES_SHOWN = 40;
const PLOT = { left: 44, right: 350, top: 10, bottom: 96 };
const LOSS_ROW = 114;

/** The time of each recent win as a line, and beneath it each loss as a cross and each draw as a bar. */
export function progressChart(all: readonly Score[]): TemplateResult {
  const scores = all.slice(-GAMES_SHOWN);
  const slowest = Math.max(1000, ...scores.map(({ won, time }) => (won ? time : 0)));
  const ceiling = Math.ceil(slowest / 2000) * 2000;
  const xOf = (index: number): number =>
    PLOT.left + ((index + 0.5) / scores.length) * (PLOT.right - PLOT.left);
  const yOf = (time: number): number => PLOT.bottom - (time / ceiling) * (PLOT.bottom - PLOT.top);
  const wins = scores.flatMap(({ won, time }, index) =>
    won ? [{ x: xOf(index), y: yOf(time) }] : [],
  );
  const rule = (time: number): TemplateResult =>
    svg`<path class="rule" d="M${PLOT.left} ${yOf(time)}H${PLOT.right}" /><text x=${PLOT.left - 6} y=${yOf(time) + 4}>${formatTime(time)}</text>`;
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
    <text x=${PLOT.left - 6} y=${LOSS_ROW + 4}>${text.noWin}</text>
    <polyline points=${wins.map(({ x, y }) => `${x},${y}`).join(' ')} />
    ${wins.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="3" />`)}
    ${scores.map(({ won, drawn }, index) => (won ? undefined : (drawn ? bar : cross)(index)))}
  </svg>`;
}
