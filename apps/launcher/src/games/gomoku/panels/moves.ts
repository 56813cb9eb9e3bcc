import { formatPoint, opponentOf } from '@grid-games/gomoku';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Panel } from '../../../kit/contract.js';
import { START } from '../../../core/move-log.js';
import { button, iconButton, valueOf } from '../../../kit/widgets/controls.js';
import { icon, icons } from '../../../kit/widgets/icons.js';
import { text } from '../messages/index.js';
import type { GomokuSession, Step } from '../rules.js';
import { colourOfSeat, seatToAct } from '../seats.js';
import { stoneOf, variationName } from '../steps.js';

export const MOVES_PANEL = 'moves';

const toStartIcon = icon('M17 5.5 10.5 12l6.5 6.5M6.5 6v12');
const toEndIcon = icon('M7 5.5 13.5 12 7 18.5M17.5 6v12');
const forkIcon = icon('M7 4v16M7 13c6 0 10-2 10-8');

/** Moves the cursor along its line, by single steps and not whole turns. */
export function stepBy(session: GomokuSession, steps: number): void {
  const { line, depth, cursor } = session.log;
  const node = line[Math.min(depth + steps, line.length) - 1] ?? START;
  if (node !== cursor) session.goTo(node);
}

function stepName(step: Step, size: number): string {
  const { move } = step;
  if (move === undefined) return text.steps.note;
  if (!('type' in move)) return formatPoint(move, size);
  if (move.type === 'foul') return formatPoint(move.at, size);
  return move.type === 'choose' ? text.takes[move.choice] : text.steps[move.type];
}

function stepper(session: GomokuSession): TemplateResult {
  const [atStart, atEnd] = [session.log.depth === 0, !session.canRedo];
  const buttons = [
    { icon: toStartIcon, label: text.toStart, disabled: atStart, steps: -Infinity },
    { icon: icons.back, label: text.stepBack, disabled: atStart, steps: -1 },
    { icon: icons.forward, label: text.stepOn, disabled: atEnd, steps: 1 },
    { icon: toEndIcon, label: text.toEnd, disabled: atEnd, steps: Infinity },
  ];
  return html`<div class="stepper">
    ${buttons.map((action) => iconButton({ ...action, run: () => stepBy(session, action.steps) }))}
  </div>`;
}

function moveList(session: GomokuSession): TemplateResult {
  const { log, state } = session;
  if (log.line.length === 0) return html`<p class="hint">${text.noMoves}</p>`;
  const onLine = new Set(log.line);
  const forks = new Set(
    log.entries.filter((_, node) => !onLine.has(node)).map(({ parent }) => parent),
  );
  let stones = 0;
  const items = log.line.map((node) => {
    const { move: step, parent } = log.entry(node);
    const number = stoneOf(step) && ++stones;
    const colour = stones % 2 === 1 ? state.start.toMove : opponentOf(state.start.toMove);
    return html`<li>
      <button
        aria-current=${node === log.cursor ? 'step' : nothing}
        @click=${() => session.goTo(node)}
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

function variations(session: GomokuSession): TemplateResult | undefined {
  const { log, state } = session;
  const children = log.childrenOf(log.cursor);
  if (children.length < 2) return undefined;
  const branch = (node: number, index: number): TemplateResult =>
    button({
      label: `${variationName(index)} · ${stepName(log.entry(node).move, state.size)}`,
      run: () => session.goTo(node),
    });
  return html`<h2>${text.variations}</h2>
    <div class="row">${children.map(branch)}</div>`;
}

function comment(session: GomokuSession): TemplateResult | undefined {
  const { log, setup } = session;
  if (log.cursor === START)
    return setup.about?.comment ? html`<p class="prose">${setup.about.comment}</p>` : undefined;
  return html`<div class="field">
    <label for="comment">${text.comment}</label>
    <textarea
      id="comment"
      rows="2"
      .value=${live(log.entry(log.cursor).note ?? '')}
      @input=${(event: Event) => session.annotate(log.cursor, valueOf(event))}
    ></textarea>
  </div>`;
}

function endings(session: GomokuSession): TemplateResult | undefined {
  const { state: game, setup } = session;
  if (session.phase !== 'playing' || (game.swap2 && game.swap2.phase !== 'done')) return undefined;
  const colour = setup.computer
    ? opponentOf(colourOfSeat(game, setup.computer))
    : colourOfSeat(game, seatToAct(game));
  return html`<div class="row">
    ${button({ label: text.resign(colour), run: () => session.play({ move: { type: 'resign', colour } }) })}
    ${setup.computer ? nothing : button({ label: text.agreeDraw, run: () => session.play({ move: { type: 'draw' } }) })}
  </div>`;
}

export function movesPanel(session: GomokuSession): Panel {
  return {
    id: MOVES_PANEL,
    title: text.moves,
    low: true,
    render: () =>
      html`<div class="stack">
        ${stepper(session)} ${variations(session)} ${comment(session)} ${moveList(session)}
        ${endings(session)}
      </div>`,
  };
}
