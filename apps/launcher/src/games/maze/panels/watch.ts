import type { MazeStatistics } from '@grid-games/maze';
import {
  button,
  figureList,
  html,
  menu,
  nothing,
  optionsOf,
  speedChoice,
  stepButtons,
  toggle,
  type Panel,
  type TemplateResult,
} from '../../../kit/index.js';
import { report, text } from '../messages/index.js';
import type { MazeSession } from '../model/rules.js';
import { settings, SPEEDS } from '../model/settings.js';
import type { MazeScenes } from '../scenes/scenes.js';
import { WatchScene } from '../scenes/watch.js';

const generators = {
  name: 'watched',
  label: text.watchGenerator,
  options: optionsOf(text.generators),
};

function shows(scenes: MazeScenes): TemplateResult {
  const { watched, speed } = settings.values;
  const searches = optionsOf(text.searches).map(({ value, label }) =>
    button({ label, run: () => scenes.watchSearch(value).catch(report) }),
  );
  return html`<div class="field">
      <label for=${generators.name}>${generators.label}</label>
      <div class="maze-pair">
        ${menu(generators, watched, (chosen) => settings.change({ watched: chosen }))}
        ${button({ label: text.carve, run: () => scenes.watchCarving(settings.values.watched) })}
      </div>
    </div>
    <div class="field">
      <h2>${text.watchSearch}</h2>
      <div class="row halves">${searches}</div>
    </div>
    ${speedChoice(SPEEDS, speed, (chosen) => settings.change({ speed: chosen }))}
    ${scenes.current instanceof WatchScene ? stepButtons(scenes.current.playback) : nothing}`;
}

function heatMap(scenes: MazeScenes): TemplateResult {
  const heat = scenes.play.heat.value.result;
  const show = (shown: boolean): void => {
    scenes.backToGame();
    scenes.play.showHeat(shown);
  };
  return html`<div class="field">
    ${toggle(text.heatMap, scenes.play.showsHeat, show)}
    ${
      heat &&
      html`<p class="hint maze-scale">
        <span>${text.atExit}</span><span>${text.stepsAway(heat.farthest)}</span>
      </p>`
    }
    <p class="hint">${text.watchHint}</p>
  </div>`;
}

function mazeFigures(
  { setup, state: { maze } }: MazeSession,
  statistics: MazeStatistics | undefined,
): TemplateResult | undefined {
  // The figures count places, which in a maze of pixels are far finer than its corridors.
  if (maze.kind === 'pixels') return undefined;
  const size = text.dimensions(maze.width, maze.height);
  return html`<div class="field">
    <h2>${text.thisMaze}</h2>
    ${figureList(optionsOf(text.figures).map(({ value, label }) => [label, statistics?.[value] ?? '–']))}
    <p class="hint maze-origin">
      ${'code' in setup ? size : text.madeFrom(size, text.generators[setup.algorithm], setup.seed)}
    </p>
  </div>`;
}

export function watchPanel(session: MazeSession, scenes: MazeScenes): Panel {
  return {
    id: 'watch',
    title: text.watch,
    low: true,
    render: () =>
      html`<div class="stack">
        ${shows(scenes)} ${heatMap(scenes)}
        ${mazeFigures(session, scenes.play.statistics.value.result)}
      </div>`,
  };
}
