import './card.css';
import './home.css';
import { computed, signal } from '@preact/signals-core';
import { html, render, type TemplateResult } from 'lit-html';
import { dependOn } from '../../core/depend-on.js';
import { watch } from '../../core/lifetime.js';
import iconAddress from '../../icon.svg';
import type { GameCard } from '../../kit/contract.js';
import { wordErrors } from '../../kit/errors.js';
import { button, fileButton, iconButton, valueOf } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { currentNotice } from '../../kit/widgets/notice.js';
import { listenForFiles } from '../../platform/files.js';
import { draw } from '../../platform/frames.js';
import { language, LANGUAGE_NAMES, switchLanguage } from '../../platform/language.js';
import { hashOf } from '../../platform/routes.js';
import type { Save } from '../../platform/storage/formats.js';
import { hasPastGames } from '../../platform/storage/history-database.js';
import { askToPersist } from '../../platform/storage/persistence.js';
import { followScores } from '../../platform/storage/scores.js';
import { readSave, returnToSlot, slotKey } from '../../platform/storage/shelf.js';
import { isDark, toggleTheme } from '../../platform/theme.js';
import { openBackup, saveBackup } from '../backups.js';
import { text } from '../messages/home/index.js';
import { followDate } from '../progress/daily.js';
import { gameCard } from './card.js';
import { openDropped, type OpenInGame } from './dropped.js';
import { findLinkGames, linkGameList } from './link-games.js';

const { report } = wordErrors(text.errors);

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

export function showHome(
  games: readonly GameCard[],
  root: HTMLElement,
  openInGame: OpenInGame,
  lifetime: AbortSignal,
): void {
  const today = followDate(lifetime);
  /** Counts changes to the saves, by a backup or in another tab. */
  const changes = signal(0);
  const mayBeEvicted = signal(false);
  const linkGames = signal<readonly Save[]>([]);
  const cards = games
    .filter(({ isExtra }) => !isExtra)
    .map((card) => {
      const [picture, scores] = [card.picture(), followScores(card.id, lifetime)];
      const save = computed(() => dependOn(changes, readSave(slotKey(card.id))));
      return () =>
        gameCard(card, picture, { save: save.value, scores: scores.value, today: today.value });
    });
  const extras = games.filter(({ isExtra }) => isExtra).map((game) => extra(game, game.picture()));
  const refresh = async (): Promise<void> => {
    changes.value++;
    const hasGames =
      games.some(({ id }) => readSave(slotKey(id))?.entries.length) || (await hasPastGames());
    mayBeEvicted.value = hasGames && !(await askToPersist());
  };
  const merge = (opening: Promise<unknown>): void => void opening.then(refresh, report);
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
        ${linkGameList(linkGames.value, games)}
        <div class="cards">${cards.map((card) => card())}</div>
        ${extras}
      </main>
      <footer>
        <p ?data-warns=${mayBeEvicted.value}>
          ${mayBeEvicted.value ? text.mayBeEvicted : text.dataStaysHere}
        </p>
        ${button({ icon: icons.save, label: text.saveBackup, run: () => saveBackup(games.map(({ id }) => id)).catch(report) })}
        ${fileButton((file) => merge(openBackup(file)), '.json', text.mergeBackup)}
      </footer>
      ${currentNotice()}
    </div>`;

  // A card offers the slot's game, however the tab came here.
  for (const { id } of games) returnToSlot(id);
  listenForFiles((source) => merge(openDropped(source, games, openInGame)), lifetime);
  addEventListener('storage', () => changes.value++, { signal: lifetime });
  watch(
    () => changes.value,
    (_, wanted) =>
      void findLinkGames(games).then((found) => wanted.aborted || (linkGames.value = found)),
    lifetime,
  );
  draw(() => render(home(), root), lifetime);
  void refresh();
}
