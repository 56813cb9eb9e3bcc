import { html } from 'lit-html';
import type { Panel } from '../../../kit/contract.js';
import { isMuted, setMuted } from '../../../platform/sound.js';
import { toggle } from '../../../kit/widgets/controls.js';
import { text } from '../messages/index.js';
import { settings } from '../settings.js';

const SWITCHES = ['chordOnClick', 'questionMarks', 'smallCells'] as const;

export function settingsPanel(redraw: () => void): Panel {
  return {
    id: 'settings',
    title: text.settings,
    render: () =>
      html`<div class="stack">
        ${SWITCHES.map((name) =>
          toggle(text.switches[name], settings.values[name], (checked) => {
            settings.change({ [name]: checked });
            redraw();
          }),
        )}
        ${toggle(text.switches.sound, !isMuted(), (checked) => {
          setMuted(!checked);
          redraw();
        })}
      </div>`,
  };
}
