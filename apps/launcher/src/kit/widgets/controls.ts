/** The controls that panels are made of. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { text } from '../messages/index.js';
import { icons } from './icons.js';

export interface Action {
  readonly icon?: TemplateResult;
  readonly label: string;
  readonly disabled?: boolean;
  /** Set for a button that switches something on and off. */
  readonly pressed?: boolean;
  readonly run: () => unknown;
}

export interface Option<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
  readonly picture?: TemplateResult;
}

interface Options<Value extends string> {
  readonly name: string;
  readonly label: string;
  readonly options: readonly Option<Value>[];
}

/** One option for each label, named by its key. */
export function optionsOf<Value extends string>(
  labels: Readonly<Record<Value, string>>,
): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

/** The text in the input, menu or text area that an event came from. */
export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function button(action: Action, style = 'button'): TemplateResult {
  return html`<button
    type="button"
    class=${style}
    aria-pressed=${action.pressed ?? nothing}
    ?disabled=${action.disabled}
    @click=${action.run}
  >
    ${action.icon}<span>${action.label}</span>
  </button>`;
}

export function iconButton(action: Action): TemplateResult {
  return html`<button
    type="button"
    class="icon-button"
    aria-label=${action.label}
    title=${action.label}
    aria-pressed=${action.pressed ?? nothing}
    ?disabled=${action.disabled}
    @click=${action.run}
  >
    ${action.icon}
  </button>`;
}

export function toggle(
  label: string,
  checked: boolean,
  change: (checked: boolean) => unknown,
): TemplateResult {
  return html`<label class="toggle">
    <span>${label}</span>
    <input
      type="checkbox"
      role="switch"
      .checked=${live(checked)}
      @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}
    />
  </label>`;
}

/** A few options side by side, of which one is chosen. */
export function choice<Value extends string>(
  group: Options<Value> & { readonly inOneRow?: boolean },
  chosen: string | undefined,
  change: (value: Value) => unknown,
): TemplateResult {
  const option = ({ value, label, detail, picture }: Option<Value>): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${group.name}
        .checked=${live(value === chosen)}
        @change=${() => change(value)}
      />
      ${picture}<span>${label}</span>${detail && html`<small>${detail}</small>`}
    </label>`;
  // A checked button that was reused under another name would uncheck the rest of that group.
  return html`<fieldset
    class="choice"
    data-count=${group.options.length}
    ?data-one-row=${group.inOneRow}
  >
    <legend>${group.label}</legend>
    <div>${keyed(group.name, group.options.map(option))}</div>
  </fieldset>`;
}

/** A menu with no label in sight. Its `name` is its id, for a label to point at. */
export function menu<Value extends string>(
  { name, label, options }: Options<Value>,
  chosen: string | undefined,
  change: (value: Value) => unknown,
): TemplateResult {
  const option = ({ value, label }: Option<Value>): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
  const pick = (event: Event): unknown => change(valueOf(event) as Value);
  return html`<select id=${name} aria-label=${label} @change=${pick}>
    ${options.map(option)}
  </select>`;
}

/** A menu with its label beside it. */
export function menuField<Value extends string>(
  group: Options<Value>,
  chosen: string | undefined,
  change: (value: Value) => unknown,
): TemplateResult {
  return html`<div class="field" data-kind="menu">
    <label for=${group.name}>${group.label}</label>${menu(group, chosen, change)}
  </div>`;
}

export function fileButton(
  open: (file: File) => void,
  accept = '',
  label = text.openFile,
): TemplateResult {
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) open(file);
    // Otherwise the same file could not be chosen twice in a row.
    input.value = '';
  };
  return html`<label class="button">
    ${icons.file}<span>${label}</span>
    <input class="unseen" type="file" accept=${accept} @change=${chosen} />
  </label>`;
}
