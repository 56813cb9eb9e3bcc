import { formatPoint, type Game } from '@grid-games/gomoku';
import type { Line } from '@grid-games/gomoku/engine';
import { html, type TemplateResult } from 'lit-html';
import type { Panel } from '../../../kit/contract.js';
import { toggle } from '../../../kit/widgets/controls.js';
import { percentOf } from '../coach/analysis.js';
import type { Coach } from '../coach/coach.js';
import { text } from '../messages/index.js';
import type { GomokuSession } from '../rules.js';
import { reviewSection } from './review.js';

export const COACH_PANEL = 'coach';

/** The engine names this many at most. */
const LINE_ROWS = 3;

/** Black's share from the left, and White's from the right. */
function chanceBar(black: number | undefined): TemplateResult {
  const figure = (percent: number | undefined): string =>
    percent === undefined ? '–' : `${percent}%`;
  const label = black === undefined ? text.noChanceYet : text.chances(black, 100 - black);
  return html`<div class="chance-bar" role="img" aria-label=${label}>
    <span>${figure(black)}</span>
    <svg viewBox="0 0 100 1" preserveAspectRatio="none">
      <rect width=${black ?? 50} height="1" />
    </svg>
    <span>${figure(black === undefined ? undefined : 100 - black)}</span>
  </div>`;
}

function worthOf(game: Game, { outcome, winChance }: Line): string {
  if (outcome === undefined) return `${percentOf(winChance)}%`;
  const moves = Math.ceil(outcome.stones / 2);
  return outcome.winner === game.toMove ? text.winIn(moves) : text.lossIn(moves);
}

function lineButton(session: GomokuSession, coach: Coach, line: Line): TemplateResult {
  const { state: game, log } = session;
  const names = line.moves.map((at) => formatPoint(at, game.size)).join(' ');
  const exhibit = { node: log.cursor, line: line.moves, message: text.expectedLine(names) };
  return html`<button @click=${() => coach.preview.show(exhibit)}>
    <b>${worthOf(game, line)}</b> <span>${names}</span>
  </button>`;
}

function bestLines(session: GomokuSession, coach: Coach): TemplateResult {
  const { state: game } = session;
  const { result, isRunning } = coach.analysis;
  if (game.status !== 'playing') return html`<p class="hint">${text.nothingToAnalyse}</p>`;
  const own = result && percentOf(result.winChance);
  // The rows are there before their lines are, so that nothing below them shifts.
  const rows = Array.from({ length: LINE_ROWS }, (_, rank) => result?.lines[rank]);
  return html`${chanceBar(own === undefined || game.toMove === 'black' ? own : 100 - own)}
    <div class="best-lines" role="group" aria-label=${text.bestLines}>
      ${rows.map((line) => html`<div>${line && lineButton(session, coach, line)}</div>`)}
    </div>
    <p class="hint">${text.searched(game.toMove, result?.depth ?? 0, isRunning)}</p>`;
}

function analysisSection(session: GomokuSession, coach: Coach): TemplateResult {
  const { analysis } = coach;
  return html`<section class="coach-section">
    ${toggle(text.analysis, analysis.isOn, () => analysis.toggle())}
    ${analysis.isOn ? bestLines(session, coach) : html`<p class="hint">${text.analysisHint}</p>`}
  </section>`;
}

export function coachPanel(session: GomokuSession, coach: Coach): Panel {
  return {
    id: COACH_PANEL,
    title: text.coach,
    low: true,
    render() {
      const sections = [analysisSection(session, coach), reviewSection(session, coach)];
      // A phone has room for one section, and after a game that is the review.
      return html`<div class="stack">
        ${session.phase === 'over' ? sections.reverse() : sections}
      </div>`;
    },
  };
}
