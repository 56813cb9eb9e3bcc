import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Option, Panel } from '../../../kit/contract.js';
import { isMuted, setMuted } from '../../../platform/sound.js';
import { choice, toggle } from '../../../kit/widgets/controls.js';
import { looks } from '../board/figures.js';
import { text } from '../messages/index.js';
import { LOOKS, PACES, settings, TRAILS, type Look } from '../settings.js';

export function optionsOf<Value extends string>(
  values: readonly Value[],
  labels: Readonly<Record<Value, string>>,
): Option<Value>[] {
  return values.map((value) => ({ value, label: labels[value] }));
}

function lookPicker(pick: (look: Look) => void): TemplateResult {
  const option = (look: Look): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name="look"
        .checked=${live(look === settings.values.look)}
        @change=${() => pick(look)}
      />
      <svg class="maze-look" viewBox="-.45 -.45 .9 .9" aria-hidden="true">${looks[look]}</svg>
      <span>${text.looks[look]}</span>
    </label>`;
  return html`<fieldset class="choice maze-across">
    <legend>${text.look}</legend>
    <div>${LOOKS.map(option)}</div>
  </fieldset>`;
}

export function settingsPanel(redraw: () => void): Panel {
  function change(changes: Partial<typeof settings.values>): void {
    settings.change(changes);
    redraw();
  }

  function render(): TemplateResult {
    const { pace, trail, overview } = settings.values;
    const paces = { name: 'pace', label: text.pace, options: optionsOf(PACES, text.paces) };
    const trails = { name: 'trail', label: text.trail, options: optionsOf(TRAILS, text.trails) };
    return html`<div class="stack">
      ${choice(paces, pace, (pace) => change({ pace }))} ${lookPicker((look) => change({ look }))}
      ${choice(trails, trail, (trail) => change({ trail }))}
      ${toggle(text.overview, overview, (overview) => change({ overview }))}
      ${toggle(text.sound, !isMuted(), (checked) => {
        setMuted(!checked);
        redraw();
      })}
    </div>`;
  }

  return { id: 'settings', title: text.settings, render };
}
