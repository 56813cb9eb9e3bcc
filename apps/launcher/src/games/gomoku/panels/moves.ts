import './moves.css';
import { colourOf, formatPoint, opponentOf } from '@grid-games/gomoku';
import {
  button,
  html,
  icon,
  live,
  nothing,
  START,
  stepButtons,
  valueOf,
  type Panel,
  type TemplateResult,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import type { GomokuSession, GomokuTimeline, Step } from '../model/rules.js';
import { stoneOf, variationName } from '../model/steps.js';
import { MOVES_PANEL } from '../scenes/scene.js';

const forkIcon = icon('M7 4v16M7 13c6 0 10-2 10-8');

function stepName(step: Step, size: number): string {
  const { move } = step;
  if (move === undefined) return text.steps.note;
  if (!('type' in move)) return formatPoint(move, size);
  if (move.type === 'foul') return formatPoint(move.at, size);
  return move.type === 'choose' ? text.takes[move.choice] : text.steps[move.type];
}

function moveList({ log }: GomokuSession, timeline: GomokuTimeline): TemplateResult {
  const { line, state } = timeline;
  if (line.length === 0) return html`<p class="hint">${text.noMoves}</p>`;
  const onLine = new Set(line);
  const forks = new Set(
    log.entries.filter((_, node) => !onLine.has(node)).map(({ parent }) => parent),
  );
  let stones = 0;
  const items = line.map((node) => {
    const { move: step, parent } = log.entry(node);
    const number = stoneOf(step) && ++stones;
    const colour = stones % 2 === 1 ? state.start.toMove : opponentOf(state.start.toMove);
    return html`<li>
      <button
        aria-current=${node === timeline.node ? 'step' : nothing}
        @click=${() => timeline.goTo(node)}
      >
        ${number && html`<span class="chip" data-colour=${colour}>${number}</span>`}
        ${stepName(step, state.size)}
        ${forks.has(parent) ? html`<span role="img" aria-label=${text.hasVariations} title=${text.hasVariations}>${forkIcon}</span>` : nothing}
      </button>
    </li>`;
  });
  return html`<ol class="move-list">
    ${items}
  </ol>`;
}

function variations(
  { log, setup }: GomokuSession,
  timeline: GomokuTimeline,
): TemplateResult | undefined {
  const children = log.childrenOf(timeline.node);
  if (children.length < 2) return undefined;
  const branch = (node: number, index: number): TemplateResult =>
    button({
      label: `${variationName(index)} · ${stepName(log.entry(node).move, setup.size)}`,
      run: () => timeline.goTo(node),
    });
  return html`<h2>${text.variations}</h2>
    <div class="row">${children.map(branch)}</div>`;
}

function comment(session: GomokuSession, node: number): TemplateResult | undefined {
  const { log, setup } = session;
  if (node === START)
    return setup.about?.comment ? html`<p class="prose">${setup.about.comment}</p>` : undefined;
  return html`<div class="field">
    <label for="comment">${text.comment}</label>
    <textarea
      id="comment"
      rows="2"
      .value=${live(log.entry(node).note ?? '')}
      @input=${(event: Event) => session.annotate(node, valueOf(event))}
    ></textarea>
  </div>`;
}

function endings(session: GomokuSession): TemplateResult | undefined {
  const { state: game, setup } = session;
  if (session.phase !== 'playing' || (game.swap2 && game.swap2.phase !== 'done')) return undefined;
  const colour = setup.computer ? opponentOf(colourOf(game, setup.computer)) : game.toMove;
  return html`<div class="row">
    ${button({ label: text.resign(colour), run: () => session.play({ move: { type: 'resign', colour } }) })}
    ${setup.computer ? nothing : button({ label: text.agreeDraw, run: () => session.play({ move: { type: 'draw' } }) })}
  </div>`;
}

export function movesPanel(session: GomokuSession, timeline: GomokuTimeline): Panel {
  return {
    id: MOVES_PANEL,
    title: text.moves,
    low: true,
    render: () =>
      html`<div class="stack">
        ${stepButtons(timeline)} ${variations(session, timeline)} ${comment(session, timeline.node)}
        ${moveList(session, timeline)} ${timeline.isLookingBack ? nothing : endings(session)}
      </div>`,
  };
}
