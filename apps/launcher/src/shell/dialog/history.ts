import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { formatTime } from '../../core/clock.js';
import { button, menu } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { figureList } from '../../kit/widgets/sections.js';
import { language } from '../../platform/language.js';
import { pastGames } from '../../platform/storage/archive.js';
import type { Save } from '../../platform/storage/formats.js';
import { scoresOf, standings, type Standing } from '../../platform/storage/scores.js';
import { text } from '../messages/index.js';
import { progressChart } from './progress-chart.js';
import type { Subject } from './subject.js';

const GAMES_PER_PAGE = 30;

const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
const percent = new Intl.NumberFormat(language, { style: 'percent' });

function figures({ scores, won, streak, bestStreak, bestTime }: Standing): TemplateResult {
  const milliseconds = (time: number): string =>
    `${formatTime(time)}.${String(time % 1000).padStart(3, '0')}`;
  const rows: [string, string | number][] = [
    [text.figures.bestTime, bestTime === undefined ? '–' : milliseconds(bestTime)],
    [text.figures.played, scores.length],
    [text.figures.won, won],
    [text.figures.winRate, percent.format(won / scores.length)],
    [text.figures.streak, streak],
    [text.figures.bestStreak, bestStreak],
  ];
  return figureList(rows, 'standing');
}

function outcomeOf({ phase, result }: Save): string {
  if (phase !== 'over') return text.outcomes.unfinished;
  return result ? text.outcomes[result.won ? 'won' : 'lost'] : text.outcomes.finished;
}

export async function historyPage(
  { card, game, session, reopen }: Subject,
  close: () => void,
): Promise<() => TemplateResult> {
  const scores = scoresOf(card.id);
  const byCategory = standings(scores);
  const category = signal(scores.findLast(({ assisted }) => !assisted)?.category ?? '');
  let wanted = GAMES_PER_PAGE;
  const saves = signal(await pastGames(card.id, wanted));

  async function showOlder(): Promise<void> {
    wanted += GAMES_PER_PAGE;
    saves.value = await pastGames(card.id, wanted);
  }

  function records(): TemplateResult {
    const standing = byCategory.get(category.value);
    if (standing === undefined) return html`<p class="hint">${text.noRecords}</p>`;
    const options = [...byCategory.keys()].map((value) => ({
      value,
      label: game.categoryName(value),
    }));
    const categories = { name: 'category', label: text.records, options };
    return html`<div class="field">
        ${menu(categories, category.value, (chosen) => (category.value = chosen))}
      </div>
      ${figures(standing)} ${progressChart(standing.scores)}`;
  }

  function row(save: Save): TemplateResult {
    const choose = (): void => {
      close();
      if (save.id !== session.id || save.playedAt !== session.snapshot().playedAt) reopen(save);
    };
    const notes = [
      save.daily && text.topics.daily,
      save.result && game.categoryName(save.result.category),
      save.result && save.assisted && text.withHelp,
    ];
    return html`<li>
      <button @click=${choose}>
        <span
          ><strong>${outcomeOf(save)}</strong> <small>${notes.filter(Boolean).join(' · ')}</small
          ><time>${dates.format(save.playedAt)}</time></span
        >
        ${formatTime(save.elapsed)} ${icons.forward}
      </button>
    </li>`;
  }

  return () =>
    html`<h2>${text.records}</h2>
      ${records()}
      <h2>${text.pastGames}</h2>
      ${
        saves.value.length === 0
          ? html`<p class="hint">${text.noPastGames}</p>`
          : html`<ul class="past-games">
              ${saves.value.map(row)}
            </ul>`
      }
      ${saves.value.length < wanted ? undefined : button({ label: text.showOlder, run: showOlder })}`;
}
