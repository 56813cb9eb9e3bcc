import { formatMbf, type Board } from '@grid-games/minesweeper';
import { html, svg, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Panel } from '../../../kit/contract.js';
import { download } from '../../../platform/files.js';
import { button, choice, iconButton, valueOf } from '../../../kit/widgets/controls.js';
import { icons } from '../../../kit/widgets/icons.js';
import { mineIcons } from '../icons.js';
import { text } from '../messages/index.js';
import { secondsOf, shownFigures, type FigureName } from '../replay/figures.js';
import type { Guess, Review } from '../replay/review.js';
import { guessSentence, ReplayScene } from '../replay/scene.js';
import { REVIEW_PANEL, type Scenes } from '../scenes.js';
import { openForm, remarkList } from './parts.js';

const words = text.review;
const SPEEDS = [0.5, 1, 2, 4];

function figureTable({ figures, grade, replay }: Review): TemplateResult {
  const { left, right, chord, wasted } = figures.clicks;
  const figure = ([name, value]: [string, string]): TemplateResult =>
    html`<div>
      <dt>${words.figures[name as FigureName]}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<div class="field">
    <dl class="figures">${Object.entries(shownFigures(figures)).map(figure)}</dl>
    ${replay.player && html`<p class="hint prose">${words.player(replay.player)}</p>`}
    ${grade && html`<p class="hint">${text.grades[grade]}</p>`}
    <p class="hint">${words.clicks(left, right, chord, wasted)}</p>
  </div>`;
}

function fileButtons(scenes: Scenes, { replay }: Review): TemplateResult {
  const { report } = scenes.table;
  const saveReplay = (): void =>
    void scenes.solver
      .run((api) => api.formatRawvf(replay))
      .then((rawvf) => download('minesweeper.rawvf', rawvf), report);
  const saveBoard = (): void =>
    download('minesweeper.mbf', formatMbf(replay.board).slice(), 'application/octet-stream');
  return html`<div class="row halves">
    ${button({ label: words.saveReplay, run: saveReplay })}
    ${button({ label: words.saveBoard, run: saveBoard })}
  </div>`;
}

function playBoardButton(scenes: Scenes, { replay, playback }: Review): TemplateResult {
  const start = replay.board.start ?? playback.moves.find(({ type }) => type === 'reveal')?.at;
  const board: Board = { ...replay.board, start };
  const run = (): void => {
    try {
      scenes.playBoard(board);
    } catch (error) {
      scenes.table.report(error);
    }
  };
  return button({ label: words.playBoard, run });
}

function stepper(replay: ReplayScene): TemplateResult {
  const { movesMade } = replay.frame;
  const [atStart, atEnd] = [movesMade === 0, movesMade === replay.review.playback.moves.length];
  const buttons = [
    {
      icon: mineIcons.toStart,
      label: words.toStart,
      disabled: atStart,
      run: () => replay.stepBy(-Infinity),
    },
    { icon: icons.back, label: words.stepBack, disabled: atStart, run: () => replay.stepBy(-1) },
    replay.playAction,
    { icon: icons.forward, label: words.stepOn, disabled: atEnd, run: () => replay.stepBy(1) },
    {
      icon: mineIcons.toEnd,
      label: words.toEnd,
      disabled: atEnd,
      run: () => replay.stepBy(Infinity),
    },
  ];
  return html`<div class="stepper">${buttons.map(iconButton)}</div>`;
}

function timeline(replay: ReplayScene): TemplateResult {
  const length = replay.review.playback.end.timeMs;
  const dot = ({ type, timeMs }: Guess): TemplateResult =>
    svg`<circle cx="${(Math.max(timeMs, 0) / (length || 1)) * 100}%" cy="4" r="3" ?data-needless=${type !== 'forced-guess'} />`;
  return html`<div class="timeline">
    <svg aria-hidden="true">${replay.guesses?.map(dot)}</svg>
    <input
      type="range"
      step="any"
      max=${length}
      aria-label=${words.timeline}
      aria-valuetext=${secondsOf(replay.frame.timeMs)}
      .value=${live(String(replay.frame.timeMs))}
      @input=${(event: Event) => replay.seek(Number(valueOf(event)))}
    />
  </div>`;
}

function guessList(replay: ReplayScene): TemplateResult {
  const { guesses, frame } = replay;
  const remarks = (guesses ?? []).map((guess) => ({
    sentence: guessSentence(guess),
    current: guess.move === frame.movesMade,
    show: () => replay.goToMove(guess.move),
  }));
  const note = remarks.length > 0 ? words.legend : words.noGuesses;
  return html`<div class="field">
    <h2>${words.guesses}</h2>
    <p class="hint">${guesses ? note : text.coach.thinking}</p>
    ${remarks.length > 0 ? remarkList(remarks) : undefined}
  </div>`;
}

function replayControls(scenes: Scenes, replay: ReplayScene): TemplateResult {
  const options = SPEEDS.map((speed) => ({ value: String(speed), label: words.times(speed) }));
  const setSpeed = (speed: string): void => {
    replay.speed = Number(speed);
    scenes.table.redraw();
  };
  return html`${stepper(replay)} ${timeline(replay)}
    <div class="speeds">
      ${choice({ name: 'speed', label: words.speed, options }, String(replay.speed), setSpeed)}
    </div>
    ${figureTable(replay.review)} ${guessList(replay)} ${playBoardButton(scenes, replay.review)}
    ${fileButtons(scenes, replay.review)}`;
}

function summary(scenes: Scenes): TemplateResult {
  const { review } = scenes.play;
  if (review === undefined) return html`<p class="hint">${words.empty}</p>`;
  return html`${figureTable(review)}
  ${button({ icon: mineIcons.play, label: words.watch, run: () => scenes.watch(review) }, 'button primary')}
  ${fileButtons(scenes, review)}`;
}

export function reviewPanel(scenes: Scenes): Panel {
  const { current } = scenes;
  return {
    id: REVIEW_PANEL,
    title: words.title,
    low: current instanceof ReplayScene,
    render: () =>
      html`<div class="stack">
        ${current instanceof ReplayScene ? replayControls(scenes, current) : summary(scenes)}
        ${openForm(scenes)}
      </div>`,
  };
}
