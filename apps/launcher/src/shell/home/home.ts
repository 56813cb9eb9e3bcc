import './home.css';
import { signal } from '@preact/signals-core';
import { html, render, type TemplateResult } from 'lit-html';
import { formatTime } from '../../core/clock.js';
import { dependOn } from '../../core/depend-on.js';
import iconAddress from '../../icon.svg';
import type { GameCard } from '../../kit/contract.js';
import { wordErrors } from '../../kit/errors.js';
import { button, fileButton, iconButton, valueOf } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { download, listenForFiles } from '../../platform/files.js';
import { draw } from '../../platform/frames.js';
import { language, LANGUAGE_NAMES, switchLanguage } from '../../platform/language.js';
import { hashOf } from '../../platform/routes.js';
import { scoresOf } from '../../platform/storage/scores.js';
import { readSave, slotKey } from '../../platform/storage/slot.js';
import { isDark, toggleTheme } from '../../platform/theme.js';
import { dailyStanding, dayOf } from '../daily.js';
import { openBackup, openOwn } from '../incoming.js';
import { text } from '../messages/index.js';

const { report } = wordErrors(text.errors);

const isExtra = (game: GameCard): boolean => game.isExtra ?? false;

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

function extra({ id, title, blurb }: GameCard, picture: TemplateResult): TemplateResult {
  return html`<a class="extra" href=${hashOf({ game: id })}>
    <span class="card-picture" aria-hidden="true">${picture}</span>
    <span><strong>${title}</strong> <span>${blurb}</span></span>
    ${icons.forward}
  </a>`;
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

export function showHome(
  games: readonly GameCard[],
  root: HTMLElement,
  lifetime: AbortSignal,
): void {
  const pictured = games.map((game) => ({ ...game, drawn: game.picture() }));
  const [extras, main] = [pictured.filter(isExtra), pictured.filter((game) => !isExtra(game))];
  const merges = signal(0);
  const merge = (opening: Promise<unknown>): void =>
    void opening.then(() => merges.value++, report);
  const home = (): TemplateResult =>
    html`<div class="home">
      <header>
        <img src=${iconAddress} alt="" width="32" height="32" />
        <h1>${text.appName}</h1>
        ${languageMenu()}
        ${iconButton({ icon: icons.moon, label: text.darkTheme, pressed: isDark(), run: toggleTheme })}
      </header>
      <main>
        <div class="welcome">
          <p class="headline">${text.headline}</p>
          <p>${text.tagline}</p>
        </div>
        <div class="cards">${main.map((game) => card(game, game.drawn))}</div>
        ${extras.map((game) => extra(game, game.drawn))}
      </main>
      <footer>
        <p>${text.dataStaysHere}</p>
        ${button({ icon: icons.save, label: text.saveBackup, run: () => saveBackup(games).catch(report) })}
        ${fileButton((file) => merge(openBackup(file)), '.json', text.mergeBackup)}
      </footer>
    </div>`;

  listenForFiles((source) => merge(openOwn(source)), lifetime);
  draw(() => render(dependOn(merges, home()), root), lifetime);
}
