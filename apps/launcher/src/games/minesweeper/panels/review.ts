import { frameAfter, type ClickAdvice, type Guess } from '@grid-games/minesweeper';
import {
  button,
  guard,
  html,
  icons,
  live,
  speedChoice,
  stepButtons,
  svg,
  toggle,
  valueOf,
  type TemplateResult,
} from '../../../kit/index.js';
import { report, text } from '../messages/index.js';
import { adviceSummary } from '../scenes/click-advice.js';
import { guessSentence, SPEEDS, type ReplayScene } from '../scenes/replay.js';
import { secondsOf } from '../scenes/scene.js';
import type { MinesweeperScenes } from '../scenes/scenes.js';
import { figureTable } from './figures.js';
import { remarkList } from './remark-list.js';

const words = text.review;

function timeSlider(replay: ReplayScene): TemplateResult {
  const { playback, review, guesses, frame, markedAdvice } = replay;
  const timeOf = (move: number): string =>
    `${(100 * Math.max(review.playback.moves[move]?.timeMs ?? 0, 0)) / (playback.length || 1)}%`;
  const dot = ({ type, move }: Guess): TemplateResult =>
    svg`<circle cx=${timeOf(move)} cy="4" r="3" ?data-needless=${type !== 'forced-guess'} />`;
  const tick = ({ type, move }: ClickAdvice): TemplateResult =>
    type === 'missed-chord'
      ? svg`<svg x=${timeOf(move)}><path data-advice=${type} d="M-3.5 0h7L0 6Z" /></svg>`
      : svg`<svg x=${timeOf(move)}><path data-advice=${type} d="M-2.5 7h5v2h-5Z" /></svg>`;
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
    <svg aria-hidden="true">${guard([markedAdvice], () => markedAdvice.map(tick))}</svg>
  </div>`;
}

function guessList({ guesses, playback, review }: ReplayScene): TemplateResult {
  const { result } = guesses.value;
  const remarks = (result ?? []).map((guess) => ({
    sentence: guessSentence(guess, review),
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

function adviceList(replay: ReplayScene): TemplateResult {
  const { advice, adviceRemarks, showsAdvice, currentAdvice, playback } = replay;
  const { result, status } = advice.value;
  const remarks = adviceRemarks.value.map((each) => ({
    sentence: each.sentence,
    current: currentAdvice.includes(each),
    show() {
      showsAdvice.value = true;
      playback.goToStep(each.step);
    },
  }));
  const summary = result ? adviceSummary(result) : [text.coach.thinking];
  const details = html`${toggle(text.advice.shows, showsAdvice.value, (shows) => (showsAdvice.value = shows))}
    <p class="hint">${text.advice.legend}</p>
    <details class="custom">
      <summary>${text.advice.list(remarks.length)}${icons.down}</summary>
      ${remarkList(remarks)}
    </details>`;
  return html`<div class="field click-advice" ?hidden=${status === 'failed'}>
    <h2>${text.advice.title}</h2>
    <div>${summary.map((sentence) => html`<p>${sentence}</p>`)}</div>
    ${remarks.length > 0 ? details : undefined}
  </div>`;
}

export function replayControls(scenes: MinesweeperScenes, replay: ReplayScene): TemplateResult {
  const { review, speed } = replay;
  const playBoard = (): Promise<void> => scenes.playBoard(review.board).catch(report);
  return html`${stepButtons(replay.playback)} ${timeSlider(replay)}
  ${speedChoice(SPEEDS, speed.value, (chosen) => (speed.value = chosen))} ${guessList(replay)}
  ${adviceList(replay)} ${figureTable(review)} ${button({ label: words.playBoard, run: playBoard })}`;
}
