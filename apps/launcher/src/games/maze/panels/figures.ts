import { pointAt } from '@grid-games/grid-core';
import {
  computed,
  explainedFigures,
  formatExactTime,
  html,
  optionsOf,
  type Option,
  type TemplateResult,
} from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import type { Geometry } from '../model/geometry.js';
import type { MazeSession } from '../model/rules.js';
import type { TimeSpent } from '../model/time-spent.js';
import type { MazeScenes } from '../scenes/scenes.js';
import { spotOf } from '../scenes/speech.js';
import type { Figures } from '../worker/analysis.js';

/** A shorter pause than this many milliseconds is not worth a word. */
const NOTABLE_PAUSE = 1000;

/** A pause is placed only in a maze that has columns and rows. */
export function whereTimeWent(
  { parts, longestPause }: TimeSpent,
  geometry?: Geometry,
): TemplateResult {
  const total = parts.route + parts.wrong + parts.paused || 1;
  const row = ({ value, label }: Option<keyof typeof parts>): TemplateResult =>
    html`<label>
      <span>${label}</span><progress value=${parts[value] / total}></progress
      ><b>${formatExactTime(parts[value])}</b>
    </label>`;
  const pause = longestPause && longestPause.time >= NOTABLE_PAUSE ? longestPause : undefined;
  return html`<div class="field maze-time">
    <h2>${text.whereTimeWent}</h2>
    ${optionsOf(text.timeParts).map(row)}
    ${pause && geometry && html`<p class="hint">${text.longestPause(formatExactTime(pause.time), spotOf(geometry, pointAt(geometry.maze, pause.place)))}</p>`}
  </div>`;
}

export function mazeFigures(figures: Figures | undefined, origin: string): TemplateResult {
  const shown = { ...figures, difficulty: figures?.band && cardText.bands[figures.band] };
  return html`<div class="field">
    ${explainedFigures(optionsOf(text.figures).map(({ value, label }) => [label, shown[value] ?? '–', text.aboutFigures[value]]))}
    <p class="hint maze-origin">${origin}</p>
  </div>`;
}

/** Where a finished game's time went, the maze's own figures, and where it came from. */
export function playPanel(session: MazeSession, scenes: MazeScenes): () => TemplateResult {
  const { play } = scenes;
  const [{ setup }, { maze }] = [session, session.state];
  const size = text.dimensions(maze.width, maze.height);
  const origin =
    'code' in setup ? size : text.madeFrom(size, text.generators[setup.algorithm], setup.seed);
  // The figures count places, which in a maze of pixels are far finer than its corridors.
  const figures = computed(() =>
    maze.kind === 'pixels' ? undefined : mazeFigures(play.statistics.value.result, origin),
  );
  return () => {
    const { hint } = scenes.current;
    if (hint) return html`<p class="hint">${hint}</p>`;
    return html`${play.timeSpent.value && whereTimeWent(play.timeSpent.value, play.geometry)}
    ${figures.value}`;
  };
}
