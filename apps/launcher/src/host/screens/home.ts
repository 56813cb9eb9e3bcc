import '../styles/home.css';
import { html, render, type TemplateResult } from 'lit-html';
import type { GameCard, Screen } from '../contract.js';
import { text } from '../messages/index.js';
import { formatTime } from '../session/clock.js';
import { timeInProgress } from '../storage/saves.js';
import { isDark, toggleTheme } from '../theme.js';
import { icons } from '../widgets/icons.js';

function card(game: GameCard): TemplateResult {
  const played = timeInProgress(game.id);
  return html`<a class="card" href="#/${game.id}">
    <div class="card-picture" aria-hidden="true">${game.picture()}</div>
    <div class="card-text">
      <h2>${game.title}</h2>
      <p>${game.blurb}</p>
      <div class="card-foot">
        <span class="button primary">${played === undefined ? text.play : text.resume}</span>
        ${played === undefined ? undefined : html`<small>${text.timePlayed(formatTime(played))}</small>`}
      </div>
    </div>
  </a>`;
}

export function homeScreen(games: readonly GameCard[]): Screen {
  return (root) => {
    const cards = games.map(card);
    const switchTheme = (): void => {
      toggleTheme();
      draw();
    };
    const draw = (): void => {
      render(
        html`<div class="home">
          <header>
            <img src="icon.svg" alt="" width="32" height="32" />
            <h1>${text.appName}</h1>
            <button
              class="icon-button"
              aria-label=${text.darkTheme}
              title=${text.darkTheme}
              aria-pressed=${isDark()}
              @click=${switchTheme}
            >
              ${icons.moon}
            </button>
          </header>
          <main>
            <div class="welcome">
              <p class="headline">${text.headline}</p>
              <p>${text.tagline}</p>
            </div>
            <nav class="cards">${cards}</nav>
          </main>
        </div>`,
        root,
      );
    };
    draw();
  };
}
