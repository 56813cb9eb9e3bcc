/** Parts of a panel that several games have. */
import { html, type TemplateResult } from 'lit-html';
import { text } from '../messages/index.js';
import { button, fileButton, optionsOf, toggle, type Action } from './controls.js';
import { icons } from './icons.js';

/** Names, each with its figure under it. */
export function figureList(
  figures: readonly (readonly [name: string, figure: string | number])[],
  style = 'figures',
): TemplateResult {
  return html`<dl class=${style}>
    ${figures.map(
      ([name, figure]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${figure}</dd>
        </div>`,
    )}
  </dl>`;
}

/** Figures that explain themselves: each opens to a sentence on what it measures. */
export function explainedFigures(
  figures: readonly (readonly [name: string, figure: string | number, about: string])[],
): TemplateResult {
  const row = ([name, figure, about]: (typeof figures)[number]): TemplateResult =>
    html`<details name="figure">
      <summary><span>${name}</span>${icons.help}<b>${figure}</b></summary>
      <p class="hint">${about}</p>
    </details>`;
  return html`<div class="explained">${figures.map(row)}</div>`;
}

/** The ways to open something: a file, or a text that is typed or pasted. */
export function openSection(
  words: Readonly<Record<'hint' | 'label', string>>,
  open: (source: File | string) => void,
): TemplateResult {
  return html`<div class="field">
      ${fileButton(open)}
      <p class="hint">${words.hint}</p>
    </div>
    ${textForm(words.label, open)}`;
}

/** The formats that the game can be saved in. `more` stands under them. */
export function saveSection(formats: readonly Action[], more?: TemplateResult): TemplateResult {
  return html`<div class="field">
    <h2>${text.save}</h2>
    <div class="row halves">
      ${formats.map((format) => button({ icon: icons.save, ...format }))}
    </div>
    ${more}
  </div>`;
}

function textForm(label: string, open: (text: string) => void): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    open((event.currentTarget as HTMLFormElement).querySelector('textarea')?.value ?? '');
  };
  return html`<form class="field" @submit=${submit}>
    <label for="typed-text">${label}</label>
    <textarea id="typed-text" rows="2" spellcheck="false" autocapitalize="off"></textarea>
    <button class="button">${text.openText}</button>
  </form>`;
}

/** A switch for each setting that has a label. */
export function settingSwitches<Name extends string>(
  settings: {
    readonly values: Readonly<Record<NoInfer<Name>, boolean>>;
    change(changes: Partial<Record<NoInfer<Name>, boolean>>): unknown;
  },
  labels: Readonly<Record<Name, string>>,
): TemplateResult {
  const switches = optionsOf(labels).map(({ value: name, label }) =>
    toggle(label, settings.values[name], (checked) =>
      settings.change({ [name]: checked } as Record<Name, boolean>),
    ),
  );
  return html`<div class="switches">${switches}</div>`;
}
