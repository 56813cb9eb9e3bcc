import { GridGamesError } from '@grid-games/grid-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Choices, Field, Panel } from '../../kit/contract.js';
import { text } from '../messages/index.js';
import { choice, valueOf } from '../../kit/widgets/controls.js';

export const SETUP_PANEL = 'setup';

interface SetupPanelOptions {
  readonly choices: Choices;
  fields(choices: Choices): readonly Field[];
  /** Starts a game, or throws. */
  start(choices: Choices): void;
  errorText(error: unknown): string;
  redraw(): void;
}

/** A game's set-up form. An impossible choice gets a sentence beside its field. */
export function setupPanel(options: SetupPanelOptions): Panel {
  let draft = options.choices;
  let problem: { readonly field: string | undefined; readonly sentence: string } | undefined;

  function change(name: string, value: string): void {
    draft = { ...draft, [name]: value };
    problem = undefined;
    options.redraw();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      options.start(draft);
    } catch (error) {
      const named = error instanceof GridGamesError ? error.details.field : undefined;
      const field = options.fields(draft).find(({ name }) => name === named)?.name;
      problem = { field, sentence: options.errorText(error) };
      options.redraw();
      form.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    }
  }

  function control(field: Field): TemplateResult {
    const { name, label } = field;
    const onInput = (event: Event): void => change(name, valueOf(event));
    const invalid = problem?.field === name;
    switch (field.kind) {
      case 'choice':
        return choice(field, draft[name], (value) => change(name, value));
      case 'menu':
        return html`<label for="setup-${name}">${label}</label>
          <select id="setup-${name}" @change=${onInput}>
            ${field.options.map(
              (option) =>
                html`<option value=${option.value} .selected=${live(option.value === draft[name])}>
                  ${option.label}
                </option>`,
            )}
          </select>`;
      default:
        return html`<label for="setup-${name}">${label}</label>
          <input
            id="setup-${name}"
            inputmode=${field.kind === 'number' ? 'numeric' : 'text'}
            autocomplete="off"
            aria-invalid=${invalid ? 'true' : nothing}
            aria-describedby=${invalid ? 'setup-problem' : nothing}
            .value=${live(draft[name] ?? '')}
            @input=${onInput}
          />`;
    }
  }

  function problemAt(field: string | undefined): TemplateResult | undefined {
    if (problem === undefined || problem.field !== field) return undefined;
    return html`<p class="problem" id="setup-problem" role="alert">${problem.sentence}</p>`;
  }

  const row = (field: Field): TemplateResult =>
    html`<div class="field" data-kind=${field.kind}>
      ${control(field)} ${field.hint && html`<p class="hint">${field.hint}</p>`}
      ${problemAt(field.name)}
    </div>`;

  return {
    id: SETUP_PANEL,
    title: text.setup,
    render: () =>
      html`<form class="stack" novalidate @submit=${submit}>
        ${options.fields(draft).map(row)} ${problemAt(undefined)}
        <div class="form-foot"><button class="button primary">${text.start}</button></div>
      </form>`,
  };
}
