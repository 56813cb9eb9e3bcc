/** The controls of a timeline or a playback. */
import { html, type TemplateResult } from 'lit-html';
import type { Steps } from '../core/timeline.js';
import { text } from './messages/index.js';
import { Playback } from './playback.js';
import { choice, iconButton, type Action } from './widgets/controls.js';
import { icons } from './widgets/icons.js';

export function playAction(playback: Playback): Action {
  const run = (): void => playback.toggle();
  return playback.isPlaying
    ? { icon: icons.pause, label: text.pause, run }
    : { icon: icons.play, label: text.play, run };
}

/** Buttons to the start, back, on and to the end. A playback has Play among them. */
export function stepButtons(steps: Steps): TemplateResult {
  const by = (count: number, icon: TemplateResult, label: string): Action => ({
    icon,
    label,
    disabled: steps.step === (count < 0 ? 0 : steps.lastStep),
    run: () => steps.goToStep(steps.step + count),
  });
  const buttons = [
    by(-Infinity, icons.toStart, text.toStart),
    by(-1, icons.back, text.stepBack),
    ...(steps instanceof Playback ? [playAction(steps)] : []),
    by(1, icons.forward, text.stepOn),
    by(Infinity, icons.toEnd, text.toEnd),
  ];
  return html`<div class="stepper">${buttons.map(iconButton)}</div>`;
}

/** Speeds are multiples of the normal one, such as `'0.5'`. */
export function speedChoice<Speed extends string>(
  speeds: readonly Speed[],
  chosen: Speed,
  change: (speed: Speed) => void,
): TemplateResult {
  const options = speeds.map((value) => ({ value, label: `${value}×` }));
  return choice({ name: 'speed', label: text.speed, options, inOneRow: true }, chosen, change);
}
