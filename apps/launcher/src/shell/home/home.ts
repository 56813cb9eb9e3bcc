import './home.css';
import { html, render, type TemplateResult } from 'lit-html';
import iconAddress from '../../icon.svg';
import type { GameCard } from '../../kit/contract.js';
import { dailyStanding, dayOf } from '../daily/standing.js';
import { errorText } from '../../kit/errors.js';
import { download, listenForFiles } from '../../platform/files.js';
import { language, LANGUAGE_NAMES, switchLanguage } from '../../platform/language.js';
import { text } from '../messages/index.js';
import { hashOf } from '../../platform/routes.js';
import { formatTime } from '../../core/clock.js';
import { openBackup, openOwn } from '../incoming.js';
import { scoresOf } from '../../platform/storage/scores.js';
import { readSave, slotKey } from '../../platform/storage/slot.js';
import { isDark, toggleTheme } from '../../platform/theme.js';
import { button, fileButton, iconButton, valueOf } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { notify } from '../../kit/widgets/notice.js';

function report(error: unknown): void {
  notify(errorText(error, {}), { tone: 'error' });
}

function card({ id, title, blurb }: GameCard, picture: TemplateResult): TemplateResult {
  const save = readSave(slotKey(id));
  const { solved, streak } = dailyStanding(scoresOf(id));
  const action = save?.phase === 'playing' ? text.resume : text.play;
  const played = save?.phase === 'playing' ? text.timePlayed(formatTime(save.elapsed)) : undefined;
  return html`<article class="card">
    <div class="card-picture" aria-hidden="true">${picture}</div>
    <div class="card-text">
      <h2>${title}</h2>
      <p>${blurb}</p>
      <div class="card-foot">
        <a
          class="button primary card-link"
          href=${hashOf({ game: id })}
          aria-label=${text.actionOn(action, title)}
          title=${played ?? ''}
          >${action}</a
        >
        <a
          class="button daily"
          href=${hashOf({ game: id, kind: 'daily' })}
          aria-label=${text.dailyLink(title, solved !== undefined, streak)}
          title=${text.streakOf(streak)}
        >
          ${solved ? icons.tick : icons.calendar}<span>${text.today}</span>${streak > 0 ? html`<small>${streak}</small>` : undefined}
        </a>
      </div>
    </div>
  </article>`;
}

function languageMenu(): TemplateResult {
  return html`<label class="icon-button language" title=${text.language}>
    ${icons.globe}
    <select aria-label=${text.language} @change=${(event: Event) => switchLanguage(valueOf(event))}>
      ${Object.entries(LANGUAGE_NAMES).map(([tag, name]) => html`<option value=${tag} lang=${tag} ?selected=${tag === language}>${name}</option>`)}
    </select>
  </label>`;
}

async function saveBackup(games: readonly GameCard[]): Promise<void> {
  const { exportEverything } = await import('../../platform/storage/backup.js');
  const backup = await exportEverything(games.map(({ id }) => id));
  download(`grid-games-${dayOf(new Date())}.json`, backup, 'application/json');
}

export function showHome(games: readonly GameCard[], root: HTMLElement, signal: AbortSignal): void {
  const cards = games.map((game) => ({ game, picture: game.picture() }));
  const switchTheme = (): void => {
    toggleTheme();
    draw();
  };

  function draw(): void {
    render(
      html`<div class="home">
        <header>
          <img src=${iconAddress} alt="" width="32" height="32" />
          <h1>${text.appName}</h1>
          ${languageMenu()}
          ${iconButton({ icon: icons.moon, label: text.darkTheme, pressed: isDark(), run: switchTheme })}
        </header>
        <main>
          <div class="welcome">
            <p class="headline">${text.headline}</p>
            <p>${text.tagline}</p>
          </div>
          <div class="cards">${cards.map(({ game, picture }) => card(game, picture))}</div>
        </main>
        <footer>
          <p>${text.dataStaysHere}</p>
          ${button({ icon: icons.save, label: text.saveBackup, run: () => void saveBackup(games).catch(report) })}
          ${fileButton((file) => void openBackup(file).then(draw, report), '.json', text.mergeBackup)}
        </footer>
      </div>`,
      root,
    );
  }

  listenForFiles((source) => void openOwn(source).then(draw, report), signal);
  draw();
}
