import { html, type TemplateResult } from 'lit-html';
import { choice, menuField, optionsOf, toggle, valueOf } from '../../kit/widgets/controls.js';
import { language, LANGUAGE_NAMES, switchLanguage } from '../../platform/language.js';
import { canVibrate, playSound, soundSettings, type Note } from '../../platform/sound.js';
import { isDark, toggleTheme } from '../../platform/theme.js';
import { text } from '../messages/index.js';
import { boardThemeOf } from '../round/board-theme.js';
import type { Round } from '../round/round.js';

const SAMPLE: readonly Note[] = [{ pitch: 620, length: 0.2 }];

function soundControls(): TemplateResult {
  const { muted, volume, vibration } = soundSettings.values;
  const setVolume = (event: Event): void => {
    soundSettings.change({ volume: Number(valueOf(event)), muted: false });
    playSound(SAMPLE);
  };
  return html`${toggle(text.sound, !muted, (on) => soundSettings.change({ muted: !on }))}
    <label class="toggle">
      <span>${text.volume}</span>
      <input
        type="range"
        min="0.1"
        max="1"
        step="0.1"
        .value=${String(volume)}
        @change=${setVolume}
      />
    </label>
    ${canVibrate() ? toggle(text.vibration, vibration, (on) => soundSettings.change({ vibration: on })) : undefined}`;
}

export function settingsPage({ card, game }: Round): () => TemplateResult {
  const { options, current, choose } = boardThemeOf(card, game);
  const themes = {
    name: 'board-theme',
    label: text.boardTheme,
    options: options.map((option) => ({
      ...option,
      picture: html`<span class="swatch" data-board-theme=${option.value}></span>`,
    })),
  };
  const languages = { name: 'language', label: text.language, options: optionsOf(LANGUAGE_NAMES) };
  return () =>
    html`${options.length > 0 ? choice(themes, current(), choose) : undefined} ${game.settings?.()}
      <div class="switches">
        <h3>${text.inEveryGame}</h3>
        ${soundControls()} ${toggle(text.darkTheme, isDark(), toggleTheme)}
        ${menuField(languages, language, switchLanguage)}
      </div>`;
}
