/** The controls that panels are made of. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Action, Option } from '../contract.js';
import { text } from '../../shell/messages/index.js';
import { icons } from './icons.js';

/** The text in the input, menu or text area that an event came from. */
export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function button(
  action: Omit<Action, 'icon'> & Partial<Action>,
  style = 'button',
): TemplateResult {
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
  change: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="toggle">
    <span>${label}</span>
    <input
      type="checkbox"
      role="switch"
      .checked=${live(checked)}
      @change=${() => change(!checked)}
    />
  </label>`;
}

/** A few options side by side, of which one is chosen. */
export function choice<Value extends string>(
  group: {
    readonly name: string;
    readonly label: string;
    readonly options: readonly Option<Value>[];
  },
  chosen: string | undefined,
  change: (value: Value) => void,
): TemplateResult {
  const option = ({ value, label, detail }: Option<Value>): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${group.name}
        .checked=${live(value === chosen)}
        @change=${() => change(value)}
      />
      <span>${label}</span>${detail && html`<small>${detail}</small>`}
    </label>`;
  return html`<fieldset class="choice" data-count=${group.options.length}>
    <legend>${group.label}</legend>
    <div>${group.options.map(option)}</div>
  </fieldset>`;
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
