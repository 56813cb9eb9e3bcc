import { checkInteger } from '@grid-games/grid-core';
import { createPosition, formatPosition, positionOf } from '@grid-games/minesweeper';
import { html, type TemplateResult } from 'lit-html';
import type { Panel } from '../../../kit/contract.js';
import { download } from '../../../platform/files.js';
import { numberIn } from '../../../kit/setup-form.js';
import { button, choice, toggle } from '../../../kit/widgets/controls.js';

import { AnalysisScene, lastPosition } from '../analysis/scene.js';
import { lastOpenGame } from '../coach/coach.js';
import { text } from '../messages/index.js';
import { MAX_SIDE } from '../playable-size.js';
import { COACH_PANEL, type Scenes } from '../scenes.js';
import { openForm, remarkList } from './parts.js';

const BRUSHES = ['covered', 'flag', 0, 1, 2, 3, 4, 5, 6, 7, 8] as const;
const DIMENSIONS = ['width', 'height', 'mines'] as const;

function copyGameButton(scenes: Scenes): TemplateResult {
  const { session } = scenes.table;
  const run = (): void => {
    session.markAssisted();
    scenes.analyse(positionOf(lastOpenGame(session)));
  };
  return button({ label: text.analysis.fromGame, run });
}

function advice(scenes: Scenes): TemplateResult {
  const { coach, covered } = scenes.play;
  const isLost = scenes.table.session.state.game.status === 'lost';
  // A hint keeps back the steps that have not been asked for.
  const said = coach.remarks().slice(0, isLost ? undefined : coach.remarkIndex + 1);
  const remarks = said.map(({ sentence }, index) => ({
    sentence,
    current: index === coach.remarkIndex,
    show: () => coach.goToRemark(index),
  }));
  return html`<div class="field">
      ${toggle(text.coach.odds, coach.showsOdds, (shows) => coach.showOdds(shows))}
      <p class="hint">${text.coach.cost}</p>
    </div>
    ${remarks.length > 0 && !covered ? remarkList(remarks) : undefined}`;
}

function invitation(scenes: Scenes): TemplateResult {
  return html`<div class="field">
    <h2>${text.analysis.title}</h2>
    <p class="hint">${text.analysis.about}</p>
    <div class="row halves">
      ${button({ label: text.analysis.open, run: () => scenes.analyse(lastPosition()) })}
      ${copyGameButton(scenes)}
    </div>
  </div>`;
}

function dimensionField(
  scenes: Scenes,
  analysis: AnalysisScene,
  name: (typeof DIMENSIONS)[number],
): TemplateResult {
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const from = analysis.position;
    const next = { ...from, [name]: numberIn(input.value) };
    try {
      if (name !== 'mines') {
        checkInteger(name, next[name], 1, MAX_SIDE);
        next.mines = Math.min(next.mines, next.width * next.height);
      }
      analysis.edit(createPosition({ ...next, from }));
    } catch (error) {
      input.value = String(from[name]);
      scenes.table.report(error);
    }
  };
  return html`<div class="field">
    <label for="analysis-${name}">${text[name]}</label>
    <input
      id="analysis-${name}"
      inputmode="numeric"
      autocomplete="off"
      .value=${String(analysis.position[name])}
      @change=${change}
    />
  </div>`;
}

function editor(scenes: Scenes, analysis: AnalysisScene): TemplateResult {
  const options = BRUSHES.map((brush) => ({
    value: String(brush),
    label: typeof brush === 'number' ? String(brush) : text.analysis.brushes[brush],
  }));
  const pick = (value: string): void => {
    analysis.brush = BRUSHES.find((brush) => String(brush) === value) ?? 'covered';
    scenes.table.redraw();
  };
  const save = (): void => download('position.mine', formatPosition(analysis.position));
  return html`<div class="brushes">
      ${choice({ name: 'brush', label: text.analysis.brush, options }, String(analysis.brush), pick)}
    </div>
    <div class="dimensions">
      ${DIMENSIONS.map((name) => dimensionField(scenes, analysis, name))}
    </div>
    <div class="row halves">
      ${button({ label: text.analysis.clear, run: () => analysis.edit(createPosition(analysis.position)) })}
      ${copyGameButton(scenes)} ${button({ label: text.analysis.save, run: save })}
    </div>`;
}

export function coachPanel(scenes: Scenes): Panel {
  const { current, play } = scenes;
  return {
    id: COACH_PANEL,
    title: text.coach.title,
    low: true,
    render: () =>
      html`<div class="stack">
        ${current === play ? advice(scenes) : undefined}
        ${current instanceof AnalysisScene ? editor(scenes, current) : invitation(scenes)}
        ${openForm(scenes)}
      </div>`,
  };
}
