import { checkInteger } from '@grid-games/grid-core';
import { createPosition, formatPosition, positionOf, type Position } from '@grid-games/minesweeper';
import {
  button,
  choice,
  download,
  html,
  icons,
  kitText,
  numberIn,
  toggle,
  type Action,
  type Edits,
  type Panel,
  type TemplateResult,
} from '../../../kit/index.js';
import { report, text } from '../messages/index.js';
import { MAX_SIDE } from '../model/playable-size.js';
import type { MinesweeperSession } from '../model/rules.js';
import { AnalysisScene, lastPosition } from '../scenes/analysis.js';
import { lastOpenGame } from '../scenes/coach.js';
import type { PlayScene } from '../scenes/play.js';
import { ReplayScene } from '../scenes/replay.js';
import { STUDY_PANEL } from '../scenes/scene.js';
import type { MinesweeperScenes } from '../scenes/scenes.js';
import { remarkList } from './remark-list.js';
import { replayControls } from './review.js';

const BRUSHES = ['covered', 'flag', 0, 1, 2, 3, 4, 5, 6, 7, 8] as const;
const DIMENSIONS = ['width', 'height', 'mines'] as const;

function advice({ coach }: PlayScene, isLost: boolean): TemplateResult {
  const { all, index: remarkIndex } = coach.remarks;
  // A hint keeps back the steps that have not been asked for.
  const said = all.slice(0, isLost ? undefined : remarkIndex.value + 1);
  const remarks = said.map(({ sentence }, index) => ({
    sentence,
    current: index === remarkIndex.value,
    show: () => (remarkIndex.value = index),
  }));
  return html`<div class="field">
      ${toggle(text.coach.odds, coach.showsOdds, (shows) => coach.showOdds(shows))}
      <p class="hint">${text.coach.cost}</p>
    </div>
    ${remarkList(remarks)}`;
}

function invitation(open: () => void, copyGame: Action): TemplateResult {
  return html`<div class="field">
    <h2>${text.analysis.title}</h2>
    <p class="hint">${text.analysis.about}</p>
    <div class="row halves">
      ${button({ label: text.analysis.open, run: open })} ${button(copyGame)}
    </div>
  </div>`;
}

function dimensionField(
  position: Edits<Position>,
  name: (typeof DIMENSIONS)[number],
): TemplateResult {
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const from = position.value;
    const next = { ...from, [name]: numberIn(input.value) };
    try {
      if (name !== 'mines') {
        checkInteger(name, next[name], 1, MAX_SIDE);
        next.mines = Math.min(next.mines, next.width * next.height);
      }
      position.value = createPosition({ ...next, from });
    } catch (error) {
      input.value = String(from[name]);
      report(error);
    }
  };
  return html`<div class="field">
    <label for="analysis-${name}">${text[name]}</label>
    <input
      id="analysis-${name}"
      inputmode="numeric"
      autocomplete="off"
      .value=${String(position.value[name])}
      @change=${change}
    />
  </div>`;
}

function editor({ position, brush }: AnalysisScene, copyGame: Action): TemplateResult {
  const options = BRUSHES.map((cell) => ({
    value: String(cell),
    label: typeof cell === 'number' ? String(cell) : text.analysis.brushes[cell],
  }));
  const pick = (value: string): void => {
    brush.value = BRUSHES.find((cell) => String(cell) === value) ?? 'covered';
  };
  const clear = (): Position => (position.value = createPosition(position.value));
  const save = (): void => download('position.mine', formatPosition(position.value));
  return html`<div class="brushes">
      ${choice({ name: 'brush', label: text.analysis.brush, options }, String(brush.value), pick)}
    </div>
    <div class="dimensions">${DIMENSIONS.map((name) => dimensionField(position, name))}</div>
    <div class="row halves">
      ${button({ label: text.analysis.clear, run: clear })} ${button(copyGame)}
      ${button({ label: text.analysis.save, run: save })}
    </div>`;
}

export function studyPanel(session: MinesweeperSession, scenes: MinesweeperScenes): Panel {
  const copyGame = {
    label: text.analysis.fromGame,
    run() {
      session.markAssisted();
      scenes.analyse(positionOf(lastOpenGame(session)));
    },
  };
  const open = (): void => scenes.analyse(lastPosition());
  function content(): TemplateResult {
    const { current, play } = scenes;
    if (current instanceof AnalysisScene) return editor(current, copyGame);
    if (current instanceof ReplayScene) return replayControls(scenes, current);
    const review = play.review.value.result;
    return html`${review && button({ icon: icons.play, label: text.review.watch, run: () => scenes.watch(review) })}
    ${advice(play, session.state.game.status === 'lost')} ${invitation(open, copyGame)}`;
  }
  const render = (): TemplateResult => html`<div class="stack">${content()}</div>`;
  return { id: STUDY_PANEL, title: kitText.study, opened: () => scenes.resumeAnalysis(), render };
}
