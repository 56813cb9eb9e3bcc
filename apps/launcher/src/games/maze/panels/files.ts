import {
  button,
  choice,
  html,
  icon,
  icons,
  kitText,
  nothing,
  openSection,
  optionsOf,
  toggle,
  type OpenFile,
  type Panel,
  type TemplateResult,
} from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import { errorText, report, text } from '../messages/index.js';
import type { MazeSession } from '../model/rules.js';
import { FILES_PANEL } from '../scenes/scene.js';
import type { MazeScenes } from '../scenes/scenes.js';
import type { Saver } from './saver.js';

const SAMPLES = {
  easy: () => import('./samples/easy.svg?raw'),
  hard: () => import('./samples/hard.svg?raw'),
};

const startIcon = icon('M19 12a7 7 0 1 0-14 0 7 7 0 0 0 14 0m-6 0a1 1 0 1 0-2 0 1 1 0 0 0 2 0');
const printIcon = icon('M7.5 9V4h9v5m-9 7.5H4V9h16v7.5h-3.5m-9-3h9V20h-9Z');

function wallChoice(scenes: MazeScenes): TemplateResult | undefined {
  const question = scenes.wallQuestion.value;
  if (!question) return undefined;
  const { excerpt, choices, cause } = question;
  const answers = choices.map((wall) =>
    button({
      label: wall.trim() || text.space,
      run: () => scenes.open(question.text, wall).catch(report),
    }),
  );
  return html`<div class="field maze-question" role="group" aria-label=${text.whichWall}>
    <div role="alert">
      ${cause && html`<p>${errorText(cause)}</p>`}
      <h2>${text.whichWall}</h2>
    </div>
    <pre aria-hidden="true">${excerpt}</pre>
    <div class="row">${answers}</div>
  </div>`;
}

function openedMaze({ setup, state }: MazeSession, scenes: MazeScenes): TemplateResult | undefined {
  if (!('code' in setup)) return undefined;
  const modes = { name: 'opened-mode', label: text.mode, options: optionsOf(cardText.modes) };
  return html`<div class="field">
      <h2>${text.thisMaze}</h2>
      <div class="row halves">
        ${button({ icon: startIcon, label: text.moveStart, run: () => scenes.moveEnd('start') })}
        ${button({ icon: icons.flag, label: text.moveExit, run: () => scenes.moveEnd('goal') })}
      </div>
    </div>
    ${state.maze.kind === 'pixels' ? nothing : choice(modes, setup.mode ?? 'classic', (mode) => scenes.reopen({ mode, keyless: mode === 'classic' }))}`;
}

export function opening(open: OpenFile): TemplateResult {
  const samples = optionsOf(text.samples).map(({ value, label }) =>
    button({ label, run: () => SAMPLES[value]().then((sample) => open(sample.default), report) }),
  );
  return html`${openSection({ hint: text.openHint, label: text.typed, submit: text.openTyped }, open)}
    <div class="row halves">${samples}</div>`;
}

export function saving(saver: Saver): TemplateResult {
  const { withSolution } = saver;
  const formats = optionsOf(text.formats).map(({ value, label }) =>
    button({ icon: icons.save, label, run: () => saver.save(value).catch(report) }),
  );
  return html`<div class="field">
    <h2>${text.saveTitle}</h2>
    ${toggle(text.withSolution, withSolution.value, (checked) => (withSolution.value = checked))}
    <div class="row halves">
      ${formats} ${button({ icon: printIcon, label: text.print, run: () => print() })}
    </div>
  </div>`;
}

export function filesPanel(
  session: MazeSession,
  scenes: MazeScenes,
  saver: Saver,
  open: OpenFile,
): Panel {
  return {
    id: FILES_PANEL,
    title: kitText.files,
    isPage: true,
    render: () =>
      html`<div class="stack maze-files">
        ${wallChoice(scenes)} ${openedMaze(session, scenes)} ${saving(saver)} ${opening(open)}
      </div>`,
  };
}
