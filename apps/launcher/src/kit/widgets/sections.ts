/** Parts of a panel that several games have. */
import { html, type TemplateResult } from 'lit-html';
import { isMuted, setMuted } from '../../platform/sound.js';
import { text } from '../messages/index.js';
import { optionsOf, toggle } from './controls.js';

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

/** A text area, with a button that opens what is typed or pasted in it. */
export function textForm(
  words: { readonly label: string; readonly submit: string },
  open: (text: string) => void,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    open((event.currentTarget as HTMLFormElement).querySelector('textarea')?.value ?? '');
  };
  return html`<form class="field" @submit=${submit}>
    <label for="typed-text">${words.label}</label>
    <textarea id="typed-text" rows="2" spellcheck="false" autocapitalize="off"></textarea>
    <button class="button">${words.submit}</button>
  </form>`;
}

/** A switch for each setting that has a label. */
export function settingSwitches<Name extends string>(
  settings: {
    readonly values: Readonly<Record<NoInfer<Name>, boolean>>;
    change(changes: Partial<Record<NoInfer<Name>, boolean>>): unknown;
  },
  labels: Readonly<Record<Name, string>>,
): TemplateResult[] {
  return optionsOf(labels).map(({ value: name, label }) =>
    toggle(label, settings.values[name], (checked) =>
      settings.change({ [name]: checked } as Record<Name, boolean>),
    ),
  );
}

export function soundSwitch(): TemplateResult {
  return toggle(text.sound, !isMuted(), (checked) => setMuted(!checked));
}
