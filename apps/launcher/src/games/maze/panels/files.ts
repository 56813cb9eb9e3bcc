import { html, type TemplateResult } from 'lit-html';
import type { Panel } from '../../../kit/contract.js';
import { button, choice, fileButton, toggle } from '../../../kit/widgets/controls.js';
import { icons } from '../../../kit/widgets/icons.js';
import { MODES } from '../categories.js';
import type { Opener } from '../files/opener.js';
import { reopen } from '../files/placing.js';
import { FORMATS, type Saver } from '../files/saver.js';
import { mazeIcons } from '../icons.js';
import { text } from '../messages/index.js';
import type { MazeTable } from '../rules.js';
import { FILES_PANEL, type Scenes } from '../scenes.js';
import { optionsOf } from './settings.js';

function openedMaze(scenes: Scenes): TemplateResult | undefined {
  const { table, play } = scenes;
  const { setup } = table.session;
  if (!('code' in setup)) return undefined;
  const modes = { name: 'opened-mode', label: text.mode, options: optionsOf(MODES, text.modes) };
  return html`<div class="field">
      <h2>${text.thisMaze}</h2>
      <div class="row halves">
        ${button({ icon: mazeIcons.start, label: text.moveStart, run: () => scenes.moveEnd('start') })}
        ${button({ icon: mazeIcons.flag, label: text.moveExit, run: () => scenes.moveEnd('goal') })}
      </div>
    </div>
    ${
      play.maze.kind === 'pixels'
        ? undefined
        : choice(modes, setup.mode ?? 'classic', (mode) => reopen(table, setup, { mode }))
    }`;
}

function opening({ report }: MazeTable, opener: Opener): TemplateResult {
  const open = (source: File | string): void => void opener.open(source).catch(report);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    open((event.currentTarget as HTMLFormElement).querySelector('textarea')?.value ?? '');
  };
  const sample = (name: 'easy' | 'hard'): TemplateResult =>
    button({ label: text.samples[name], run: () => void opener.openSample(name).catch(report) });
  return html`<div class="field">
      <h2>${text.openTitle}</h2>
      ${fileButton(open)}
      <p class="hint">${text.openHint}</p>
      <div class="row halves">${sample('easy')} ${sample('hard')}</div>
    </div>
    <form class="field" @submit=${submit}>
      <label for="typed-maze">${text.typed}</label>
      <textarea
        id="typed-maze"
        rows="3"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
      ></textarea>
      <button class="button">${text.openTyped}</button>
    </form>`;
}

function saving(table: MazeTable, saver: Saver): TemplateResult {
  const save = (format: (typeof FORMATS)[number]): TemplateResult =>
    button({
      icon: icons.save,
      label: text.formats[format],
      run: () => void saver.save(format).catch(table.report),
    });
  return html`<div class="field">
    <h2>${text.saveTitle}</h2>
    ${toggle(text.withSolution, saver.withSolution, (checked) => {
      saver.withSolution = checked;
      table.redraw();
    })}
    <div class="row halves">
      ${FORMATS.map(save)}
      ${button({ icon: mazeIcons.print, label: text.print, run: () => print() })}
    </div>
  </div>`;
}

export function filesPanel(scenes: Scenes, opener: Opener, saver: Saver): Panel {
  const { table } = scenes;
  return {
    id: FILES_PANEL,
    title: text.files,
    render: () =>
      html`<div class="stack maze-files">
        ${openedMaze(scenes)} ${opening(table, opener)} ${saving(table, saver)}
      </div>`,
  };
}
