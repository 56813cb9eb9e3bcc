import { html, kitText, soundSwitch, type Panel } from '../../../kit/index.js';

export const settingsPanel: Panel = {
  id: 'settings',
  title: kitText.settings,
  render: () => html`<div class="stack">${soundSwitch()}</div>`,
};
