import './home.css';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import { html, render, type TemplateResult } from 'lit-html';
import { formatTime } from '../../core/clock.js';
import { onEnd } from '../../core/lifetime.js';
import type { Score } from '../../core/snapshot.js';
import iconAddress from '../../icon.svg';
import type { GameCard } from '../../kit/contract.js';
import { wordErrors } from '../../kit/errors.js';
import { button, fileButton, iconButton, valueOf } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { listenForFiles } from '../../platform/files.js';
import { draw } from '../../platform/frames.js';
import { language, LANGUAGE_NAMES, switchLanguage } from '../../platform/language.js';
import { hashOf } from '../../platform/routes.js';
import { hasPastGames } from '../../platform/storage/history-database.js';
import { askToPersist } from '../../platform/storage/persistence.js';
import { dailyScores } from '../../platform/storage/scores.js';
import { readSave, slotKey } from '../../platform/storage/shelf.js';
import { isDark, toggleTheme } from '../../platform/theme.js';
import { openBackup, openOwn, saveBackup } from '../backups.js';
import { dailyStanding, dayOf, type DailyStanding } from '../daily.js';
import { text } from '../messages/index.js';

const { report } = wordErrors(text.errors);

const isExtra = (game: GameCard): boolean => game.isExtra ?? false;

function card(
  { id, title, blurb }: GameCard,
  picture: TemplateResult,
  { solved, streak }: DailyStanding,
): TemplateResult {
  const save = readSave(slotKey(id));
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

/** Has a signal follow the date, through midnight and sleep. */
function followDate(lifetime: AbortSignal): ReadonlySignal<string> {
  const today = signal(dayOf(new Date()));
  const look = (): unknown => (today.value = dayOf(new Date()));
  const timer = setInterval(look, 1000);
  onEnd(lifetime, () => clearInterval(timer));
  return today;
}

export function showHome(
  games: readonly GameCard[],
  root: HTMLElement,
  lifetime: AbortSignal,
): void {
  const pictured = games.map((game) => ({ ...game, drawn: game.picture() }));
  const [extras, main] = [pictured.filter(isExtra), pictured.filter((game) => !isExtra(game))];
  const today = followDate(lifetime);
  const scores = signal<Record<string, Score[]>>({});
  const mayBeEvicted = signal(false);
  const refresh = async (): Promise<void> => {
    const found = await Promise.all(
      main.map(async ({ id }) => [id, await dailyScores(id)] as const),
    );
    scores.value = Object.fromEntries(found);
    const hasGames =
      games.some(({ id }) => readSave(slotKey(id))?.entries.length) || (await hasPastGames());
    mayBeEvicted.value = hasGames && !(await askToPersist());
  };
  const merge = (opening: Promise<unknown>): void => void opening.then(refresh, report);
  const standingOf = ({ id }: GameCard): DailyStanding =>
    dailyStanding(scores.value[id] ?? [], today.value);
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
        <div class="cards">${main.map((game) => card(game, game.drawn, standingOf(game)))}</div>
        ${extras.map((game) => extra(game, game.drawn))}
      </main>
      <footer>
        <p ?data-warns=${mayBeEvicted.value}>
          ${mayBeEvicted.value ? text.mayBeEvicted : text.dataStaysHere}
        </p>
        ${button({ icon: icons.save, label: text.saveBackup, run: () => saveBackup(games.map(({ id }) => id)).catch(report) })}
        ${fileButton((file) => merge(openBackup(file)), '.json', text.mergeBackup)}
      </footer>
    </div>`;

  listenForFiles((source) => merge(openOwn(source)), lifetime);
  addEventListener('storage', () => void refresh(), { signal: lifetime });
  draw(() => render(home(), root), lifetime);
  void refresh();
}
