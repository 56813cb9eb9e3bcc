import {
  button,
  html,
  icon,
  kitText,
  openSection,
  optionsOf,
  saveSection,
  toggle,
  type OpenFile,
  type Panel,
  type TemplateResult,
} from '../../../kit/index.js';
import { errorText, report, text } from '../messages/index.js';
import { FILES_PANEL } from '../scenes/scene.js';
import type { MazeScenes } from '../scenes/scenes.js';
import type { Saver } from './saver.js';

const SAMPLES = {
  easy: () => import('./samples/easy.svg?raw'),
  hard: () => import('./samples/hard.svg?raw'),
};

const printIcon = icon('M7.5 9V4h9v5m-9 7.5H4V9h16v7.5h-3.5m-9-3h9V20h-9Z');

function wallChoice<Place>(scenes: MazeScenes<Place>): TemplateResult | undefined {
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

function opening(open: OpenFile): TemplateResult {
  const samples = optionsOf(text.samples).map(({ value, label }) =>
    button({
      label,
      run: () => SAMPLES[value]().then((sample) => open(new File([sample.default], value)), report),
    }),
  );
  return html`${openSection({ hint: text.openHint, label: text.typed }, open)}
    <div class="row halves">${samples}</div>`;
}

function saving(saver: Saver): TemplateResult {
  const { withSolution } = saver;
  const formats = optionsOf(text.formats).map(({ value, label }) => ({
    label,
    run: () => saver.save(value).catch(report),
  }));
  return saveSection(
    [...formats, { icon: printIcon, label: text.print, run: () => print() }],
    toggle(text.withSolution, withSolution.value, (checked) => (withSolution.value = checked)),
  );
}

/** `tools` are what can be changed in this maze. */
export function filesPanel<Place>(
  scenes: MazeScenes<Place>,
  saver: Saver,
  open: OpenFile,
  tools?: () => TemplateResult | undefined,
): Panel {
  return {
    id: FILES_PANEL,
    title: kitText.files,
    isPage: true,
    render: () =>
      html`<div class="stack maze-files">
        ${wallChoice(scenes)} ${tools?.()} ${opening(open)} ${saving(saver)}
      </div>`,
  };
}
