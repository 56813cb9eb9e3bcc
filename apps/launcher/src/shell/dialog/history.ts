import { html, type TemplateResult } from 'lit-html';
import { language } from '../../platform/language.js';
import { text } from '../messages/index.js';
import { formatTime } from '../../core/clock.js';
import { pastGames } from '../../platform/storage/archive.js';
import type { Save } from '../../platform/storage/formats.js';
import { scoresOf, standings, type Standing } from '../../platform/storage/scores.js';
import { button, valueOf } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { progressChart } from './progress-chart.js';
import type { Subject } from './subject.js';

const GAMES_PER_PAGE = 30;

const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
const percent = new Intl.NumberFormat(language, { style: 'percent' });

function figures({ scores, won, streak, bestStreak, bestTime }: Standing): TemplateResult {
  const milliseconds = (time: number): string =>
    `${formatTime(time)}.${String(time % 1000).padStart(3, '0')}`;
  const rows = [
    [text.figures.bestTime, bestTime === undefined ? '–' : milliseconds(bestTime)],
    [text.figures.played, scores.length],
    [text.figures.won, won],
    [text.figures.winRate, percent.format(won / scores.length)],
    [text.figures.streak, streak],
    [text.figures.bestStreak, bestStreak],
  ];
  return html`<dl class="standing">
    ${rows.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

function outcomeOf({ phase, result }: Save): string {
  if (phase !== 'over') return text.outcomes.unfinished;
  return result ? text.outcomes[result.won ? 'won' : 'lost'] : text.outcomes.finished;
}

export async function historyPage<Setup, State, Move>(
  subject: Subject<Setup, State, Move>,
  redraw: () => void,
  close: () => void,
): Promise<() => TemplateResult> {
  const { game, session } = subject;
  const scores = scoresOf(game.card.id);
  const byCategory = standings(scores);
  let category = scores.findLast(({ assisted }) => !assisted)?.category ?? '';
  let wanted = GAMES_PER_PAGE;
  let saves = await pastGames(game.card.id, wanted);

  async function showOlder(): Promise<void> {
    wanted += GAMES_PER_PAGE;
    saves = await pastGames(game.card.id, wanted);
    redraw();
  }

  function records(): TemplateResult {
    const standing = byCategory.get(category);
    if (standing === undefined) return html`<p class="hint">${text.noRecords}</p>`;
    const choose = (event: Event): void => {
      category = valueOf(event);
      redraw();
    };
    return html`<div class="field">
        <select aria-label=${text.records} @change=${choose}>
          ${[...byCategory.keys()].map((name) => html`<option value=${name} .selected=${name === category}>${game.categoryName(name)}</option>`)}
        </select>
      </div>
      ${figures(standing)} ${progressChart(standing.scores)}`;
  }

  function row(save: Save): TemplateResult {
    const reopen = (): void => {
      close();
      try {
        if (save.id !== session.id || save.playedAt !== session.snapshot().playedAt)
          subject.reopen(save);
      } catch (error) {
        subject.report(error);
      }
    };
    const notes = [
      save.daily && text.topics.daily,
      save.result && game.categoryName(save.result.category),
      save.result && save.assisted && text.withHelp,
    ];
    return html`<li>
      <button @click=${reopen}>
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
        saves.length === 0
          ? html`<p class="hint">${text.noPastGames}</p>`
          : html`<ul class="past-games">
              ${saves.map(row)}
            </ul>`
      }
      ${saves.length < wanted ? undefined : button({ label: text.showOlder, run: () => void showOlder() })}`;
}
