import { formatPoint, type Colour } from '@grid-games/gomoku';
import type { Mistake } from '@grid-games/gomoku/engine';
import type { Point } from '@grid-games/grid-core';
import {
  button,
  html,
  live,
  percentOf,
  START,
  svg,
  valueOf,
  type TemplateResult,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import type { Coach, LineReview } from '../scenes/coach.js';
import type { Previews } from '../scenes/preview.js';

function percentAt({ winChances }: LineReview, stones: number, colour: Colour): number {
  const black = percentOf(winChances[stones] ?? 0.5);
  return colour === 'black' ? black : 100 - black;
}

/** Black's win chance fills it from below. A slider lies over it, for the pointer and keys alike. */
function graph(previews: Previews, review: LineReview): TemplateResult {
  const { winChances, mistakes, nodes } = review;
  const last = winChances.length - 1;
  const found = nodes.indexOf(previews.node);
  const shown = found < 0 ? last : found;
  const place = (stones: number): string => `${stones} ${1 - (winChances[stones] ?? 0)}`;
  const describe = (stones: number): string =>
    text.chanceAfter(stones, percentAt(review, stones, 'black'));
  const show = (stones: number): void =>
    previews.show({ node: nodes[stones] ?? START, message: describe(stones) });
  return html`<label class="hint" for="chance-graph">${text.graph}</label>
    <div class="chance-graph">
      <svg viewBox="0 0 ${Math.max(1, last)} 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d="M0 1L${winChances.map((_, stones) => place(stones)).join('L')}V1Z" />
        <path class="even" d="M0 .5H${last}" />
        <path class="here" d="M${shown} 0V1" />
        ${mistakes.map(({ index }) => svg`<path class="slip" d="M${place(index + 1)}h0" />`)}
      </svg>
      <input
        type="range"
        max=${last}
        id="chance-graph"
        aria-valuetext=${describe(shown)}
        .value=${live(String(shown))}
        @input=${(event: Event) => show(Number(valueOf(event)))}
      />
    </div>`;
}

function mistakeItem(
  size: number,
  previews: Previews,
  review: LineReview,
  mistake: Mistake,
): TemplateResult {
  const { index, colour, played, better, missedWin } = mistake;
  const node = review.nodes[index] ?? START;
  const name = (at: Point): string => formatPoint(at, size);
  const [before, after] = [percentAt(review, index, colour), percentAt(review, index + 1, colour)];
  const message = missedWin
    ? text.missedWin(name(played), name(better), Math.ceil(missedWin.length / 2))
    : text.costlyMove(name(played), name(better), before, after);
  const preview = missedWin
    ? { node, line: missedWin, message: text.winningLine(missedWin.map(name).join(' ')) }
    : { node, played, better, message };
  return html`<li>
    <p>
      <span
        class="chip"
        data-colour=${colour}
        role="img"
        aria-label=${text.moveBy(index + 1, colour)}
        >${index + 1}</span
      >
      <span>${message}</span>
    </p>
    <div class="row">
      ${button({ label: missedWin ? text.playOut : text.showMistake, run: () => previews.show(preview) })}
      ${button({ label: text.tryAgainFromHere, run: () => previews.tryAgainFrom(node) })}
    </div>
  </li>`;
}

function findings(size: number, previews: Previews, review: LineReview): TemplateResult {
  const items = review.mistakes.map((mistake) => mistakeItem(size, previews, review, mistake));
  return html`${graph(previews, review)}
  ${
    items.length > 0
      ? html`<ol class="mistakes">
          ${items}
        </ol>`
      : html`<p class="hint">${text.reviewed(0)}</p>`
  }`;
}

export function reviewSection(size: number, coach: Coach, previews: Previews): TemplateResult {
  const { status, progress = 0, result: review } = coach.review.value;
  const isRunning = status === 'pending';
  const control = isRunning
    ? { label: text.stopReview, run: () => coach.stopReview() }
    : { label: text.reviewGame, disabled: !coach.offersReview, run: () => coach.startReview() };
  return html`<section class="coach-section">
    ${isRunning ? html`<progress value=${progress} aria-label=${text.reviewing}></progress>` : review && findings(size, previews, review)}
    ${review && !coach.offersReview ? undefined : button(control)}
    ${review ? undefined : html`<p class="hint">${text.reviewHint}</p>`}
  </section>`;
}
