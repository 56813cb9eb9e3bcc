import { algorithms } from '@grid-games/maze';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Panel } from '../../../kit/contract.js';
import { optionIn } from '../../../kit/setup-form.js';
import { button, choice, iconButton, toggle, valueOf } from '../../../kit/widgets/controls.js';
import { text } from '../messages/index.js';
import type { Scenes } from '../scenes.js';
import { settings, SPEEDS } from '../settings.js';
import { WatchScene } from '../watch/scene.js';

const SEARCHES = ['bfs', 'astar'] as const;

function shows(scenes: Scenes): TemplateResult {
  const pick = (event: Event): void => {
    settings.change({ watched: optionIn(valueOf(event), algorithms) });
  };
  const carve = (): void => scenes.watchCarving(settings.values.watched);
  return html`<div class="field">
      <label for="watched">${text.watchGenerator}</label>
      <div class="maze-pair">
        <select id="watched" @change=${pick}>
          ${algorithms.map(
            (name) =>
              html`<option value=${name} .selected=${name === settings.values.watched}>
                ${text.generators[name]}
              </option>`,
          )}
        </select>
        ${button({ label: text.carve, run: carve })}
      </div>
    </div>
    <div class="field">
      <h2>${text.watchSearch}</h2>
      <div class="row halves">
        ${SEARCHES.map((name) =>
          button({ label: text.searches[name], run: () => scenes.watchSearch(name) }),
        )}
      </div>
    </div>`;
}

function playback({ current, table }: Scenes): TemplateResult {
  const options = SPEEDS.map((value) => ({ value, label: text.times(Number(value)) }));
  const controls = current instanceof WatchScene ? [...current.actions(), current.skip()] : [];
  return html`<div class="maze-across">
      ${choice({ name: 'speed', label: text.speed, options }, settings.values.speed, (speed) => {
        settings.change({ speed });
        table.redraw();
      })}
    </div>
    ${controls.length > 0 ? html`<div class="stepper">${controls.map(iconButton)}</div>` : nothing}`;
}

function heatMap(scenes: Scenes): TemplateResult {
  const { heat, showsHeat } = scenes.play;
  return html`<div class="field">
    ${toggle(text.heatMap, showsHeat, (shown) => scenes.showHeat(shown))}
    ${
      heat &&
      html`<p class="hint maze-scale">
        <span>${text.atExit}</span><span>${text.stepsAway(heat.farthest)}</span>
      </p>`
    }
    <p class="hint">${text.watchHint}</p>
  </div>`;
}

function figures({ play, table }: Scenes): TemplateResult | undefined {
  // The figures count places, which in a maze of pixels are far finer than its corridors.
  if (play.maze.kind === 'pixels') return undefined;
  const { statistics, maze } = play;
  const { setup } = table.session;
  const names = ['deadEnds', 'junctions', 'solutionLength', 'difficulty'] as const;
  const size = text.dimensions(maze.width, maze.height);
  return html`<div class="field">
    <h2>${text.thisMaze}</h2>
    <dl class="maze-figures">
      ${names.map(
        (name) =>
          html`<div>
            <dt>${text.figures[name]}</dt>
            <dd>${statistics?.[name] ?? '–'}</dd>
          </div>`,
      )}
    </dl>
    <p class="hint maze-origin">
      ${'code' in setup ? size : text.madeFrom(size, text.generators[setup.algorithm], setup.seed)}
    </p>
  </div>`;
}

export function watchPanel(scenes: Scenes): Panel {
  return {
    id: 'watch',
    title: text.watch,
    low: true,
    render: () =>
      html`<div class="stack">
        ${shows(scenes)} ${playback(scenes)} ${heatMap(scenes)} ${figures(scenes)}
      </div>`,
  };
}
