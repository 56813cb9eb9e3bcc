import { html } from 'lit-html';
import type { Panel } from '../../../kit/contract.js';
import { toggle } from '../../../kit/widgets/controls.js';
import { text } from '../messages/index.js';
import { settings } from '../settings.js';

const SWITCHES = ['coordinates', 'moveNumbers', 'forbiddenPoints', 'aimFirst'] as const;

export function displayPanel(redraw: () => void): Panel {
  return {
    id: 'display',
    title: text.display,
    render: () =>
      html`<div class="stack">
        ${SWITCHES.map((name) =>
          toggle(text.settings[name], settings.values[name], (checked) => {
            settings.change({ [name]: checked });
            redraw();
          }),
        )}
      </div>`,
  };
}
