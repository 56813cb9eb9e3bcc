import { formatMbf, frameAfter, type Guess } from '@grid-games/minesweeper';
import {
  button,
  download,
  figureList,
  html,
  icons,
  live,
  optionsOf,
  speedChoice,
  stepButtons,
  svg,
  valueOf,
  type Panel,
  type TemplateResult,
} from '../../../kit/index.js';
import { report, text } from '../messages/index.js';
import { secondsOf, shownFigures } from '../scenes/figures.js';
import { guessSentence, ReplayScene, SPEEDS } from '../scenes/replay.js';
import { REVIEW_PANEL } from '../scenes/scene.js';
import type { MinesweeperScenes } from '../scenes/scenes.js';
import type { Solver } from '../worker/client.js';
import type { Review } from '../worker/review.js';
import { openForm, remarkList } from './parts.js';

const words = text.review;

function figureTable({ figures, grade, replay }: Review): TemplateResult {
  const { left, right, chord, wasted } = figures.clicks;
  const shown = shownFigures(figures);
  return html`<div class="field">
    ${figureList(optionsOf(words.figures).map(({ value, label }) => [label, shown[value]]))}
    ${replay.player && html`<p class="hint prose">${words.player(replay.player)}</p>`}
    ${grade && html`<p class="hint">${text.grades[grade]}</p>`}
    <p class="hint">${words.clicks(left, right, chord, wasted)}</p>
  </div>`;
}

function fileButtons(solver: Solver, { replay }: Review): TemplateResult {
  const saveReplay = (): Promise<void> =>
    solver
      .call((calls) => calls.formatRawvf(replay))
      .then((rawvf) => download('minesweeper.rawvf', rawvf), report);
  const saveBoard = (): void =>
    download('minesweeper.mbf', formatMbf(replay.board).slice(), 'application/octet-stream');
  return html`<div class="row halves">
    ${button({ label: words.saveReplay, run: saveReplay })}
    ${button({ label: words.saveBoard, run: saveBoard })}
  </div>`;
}

function timeSlider({ playback, review, guesses, frame }: ReplayScene): TemplateResult {
  const dot = ({ type, move }: Guess): TemplateResult => {
    const share = Math.max(review.playback.moves[move]?.timeMs ?? 0, 0) / (playback.length || 1);
    return svg`<circle cx="${share * 100}%" cy="4" r="3" ?data-needless=${type !== 'forced-guess'} />`;
  };
  return html`<div class="time-slider">
    <svg aria-hidden="true">${guesses.value.result?.map(dot)}</svg>
    <input
      type="range"
      step="any"
      max=${Math.ceil(playback.length)}
      aria-label=${words.timeline}
      aria-valuetext=${secondsOf(frame.value.timeMs)}
      .value=${live(String(playback.position))}
      @input=${(event: Event) => playback.seek(Number(valueOf(event)))}
    />
  </div>`;
}

function guessList({ guesses, playback, review }: ReplayScene): TemplateResult {
  const { result } = guesses.value;
  const remarks = (result ?? []).map((guess) => ({
    sentence: guessSentence(guess),
    current: guess.move + 1 === playback.step,
    show: () => playback.goToStep(guess.move + 1),
  }));
  // The first click is never listed, since nothing can be known before it.
  const isLost = frameAfter(review.playback, review.playback.moves.length).game.status === 'lost';
  const note = remarks.length > 0 ? words.legend : words[isLost ? 'lostAtOnce' : 'noGuesses'];
  return html`<div class="field">
    <h2>${words.guesses}</h2>
    <p class="hint">${result ? note : text.coach.thinking}</p>
    ${remarkList(remarks)}
  </div>`;
}

function replayControls(scenes: MinesweeperScenes, replay: ReplayScene): TemplateResult {
  const { review, speed } = replay;
  const playBoard = (): Promise<void> => scenes.playBoard(review.board).catch(report);
  return html`${stepButtons(replay.playback)} ${timeSlider(replay)}
  ${speedChoice(SPEEDS, speed.value, (chosen) => (speed.value = chosen))} ${figureTable(review)}
  ${guessList(replay)} ${button({ label: words.playBoard, run: playBoard })}
  ${fileButtons(scenes.solver, review)}`;
}

function summary(scenes: MinesweeperScenes): TemplateResult {
  const review = scenes.play.review.value.result;
  if (review === undefined) return html`<p class="hint">${words.empty}</p>`;
  const watch = { icon: icons.play, label: words.watch, run: () => scenes.watch(review) };
  return html`${figureTable(review)} ${button(watch, 'button primary')}
  ${fileButtons(scenes.solver, review)}`;
}

export function reviewPanel(scenes: MinesweeperScenes): Panel {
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
