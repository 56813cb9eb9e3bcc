import {
  button,
  html,
  kitText,
  nothing,
  speedChoice,
  stepButtons,
  type Action,
  type Panel,
  type Scene,
  type Scenes,
  type TemplateResult,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { settings, SPEEDS } from '../model/settings.js';
import { WatchScene } from '../scenes/watch.js';

/** What there is to watch on one kind of maze. */
export interface Study {
  /** What stands beside the Carve button. */
  readonly generators?: TemplateResult;
  readonly carve: () => void;
  readonly searches: readonly Action[];
  /** What ends the tab, and says what counts as help. */
  readonly foot: TemplateResult;
}

/** While it is paused, the status says what the step does. */
function showControls(scene: Scene): TemplateResult | undefined {
  if (!(scene instanceof WatchScene)) return undefined;
  const { playback, moment } = scene;
  return html`${stepButtons(playback)}
    <p class="hint maze-doing">${playback.isPlaying ? moment.value.doing : nothing}</p>`;
}

export function studyPanel(
  scenes: Scenes<Scene>,
  study: () => Study,
  figures: () => TemplateResult | undefined,
): Panel {
  function render(): TemplateResult {
    const { generators, carve, searches, foot } = study();
    return html`<div class="stack">
      ${showControls(scenes.current)}
      <div class="field">
        <h2>${text.watchGenerator}</h2>
        <div class="row maze-pair">${generators} ${button({ label: text.carve, run: carve })}</div>
      </div>
      <div class="field">
        <h2>${text.watchSearch}</h2>
        <div class="row halves">${searches.map((search) => button(search))}</div>
      </div>
      ${speedChoice(SPEEDS, settings.values.speed, (speed) => settings.change({ speed }))} ${foot}
      ${figures()}
    </div>`;
  }
  return { id: 'study', title: kitText.study, render };
}
