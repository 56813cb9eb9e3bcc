import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import * as v from 'valibot';
import { formatTime } from '../../core/clock.js';
import { CHALLENGE } from '../../core/friend.js';
import type { GameDefinition } from '../../kit/contract.js';
import { button, menu } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { figureList } from '../../kit/widgets/sections.js';
import { language } from '../../platform/language.js';
import { pastGames } from '../../platform/storage/archive.js';
import { endingFinder, withDraws } from '../../platform/storage/endings.js';
import type { Save } from '../../platform/storage/formats.js';
import { scoresOf } from '../../platform/storage/scores.js';
import { standings, type Standing } from '../../platform/storage/standings.js';
import { text } from '../messages/index.js';
import { outcomeText } from '../round/result.js';
import type { Round } from '../round/round.js';
import { progressChart } from './progress-chart.js';

const GAMES_PER_PAGE = 30;

const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
const percent = new Intl.NumberFormat(language, { style: 'percent' });

function figures(
  game: GameDefinition,
  { scores, won, streak, bestStreak, best }: Standing,
): TemplateResult {
  const milliseconds = (time: number): string =>
    `${formatTime(time)}.${String(time % 1000).padStart(3, '0')}`;
  const rows: [string, string | number][] = [
    [
      game.countText ? text.figures.best : text.figures.bestTime,
      best === undefined ? '–' : (game.countText?.(best) ?? milliseconds(best)),
    ],
    [text.figures.played, scores.length],
    [text.figures.won, won],
    [text.figures.winRate, percent.format(won / scores.length)],
    [text.figures.streak, streak],
    [text.figures.bestStreak, bestStreak],
  ];
  return figureList(rows, 'standing');
}

export async function historyPage(
  { card, game, session, commands: { reopen } }: Round,
  close: () => void,
): Promise<() => TemplateResult> {
  const scores = await withDraws(card.id, game.rules, await scoresOf(card.id));
  const endingOf = endingFinder(game.rules, scores);
  const byCategory = standings(scores);
  const category = signal(scores.findLast(({ assisted }) => !assisted)?.category ?? '');
  let wanted = GAMES_PER_PAGE;
  const saves = signal((await pastGames(card.id, wanted)).saves);

  async function showOlder(): Promise<void> {
    wanted += GAMES_PER_PAGE;
    saves.value = (await pastGames(card.id, wanted)).saves;
  }

  function records(): TemplateResult {
    const standing = byCategory.get(category.value);
    if (standing === undefined) return html`<p class="hint">${text.noRecords}</p>`;
    const options = [...byCategory.keys()].map((value) => ({
      value,
      label: value === CHALLENGE ? text.challenges : game.categoryName(value),
    }));
    const categories = { name: 'category', label: text.records, options };
    return html`<div class="field">
        ${menu(categories, category.value, (chosen) => (category.value = chosen))}
      </div>
      ${figures(game, standing)} ${progressChart(standing.scores)}`;
  }

  function row(save: Save): TemplateResult {
    const choose = (): void => {
      close();
      if (save.id !== session.id || save.playedAt !== session.snapshot().playedAt) reopen(save);
    };
    const ending = endingOf(save);
    const setup = v.safeParse(game.rules.setupSchema, save.setup);
    const outcome = ending ? outcomeText(game, ending.result) : text.outcomes.unfinished;
    // A game that was taken up again may stand at another ending.
    const now = save.ending && save.result ? outcomeText(game, save.result) : outcome;
    const count = ending?.result?.count;
    const { title, details = [] } = setup.success ? game.describe(setup.output) : {};
    const notes = [
      save.daily && text.daily,
      save.shared && text.sharedGame,
      save.race && text.raceWith(save.race.name),
      save.friend?.name && text.against(save.friend.name),
      ending?.assisted && ending.result?.won && text.withHelp,
      now !== outcome && text.onAnotherTry(now),
    ];
    return html`<li>
      <button @click=${choose}>
        <span
          ><strong>${outcome}</strong> <small>${notes.filter(Boolean).join(' · ')}</small
          ><small class="setup">${[title, ...details].join(' · ')}</small
          ><time>${dates.format(save.playedAt)}</time></span
        >
        ${(count && game.countText?.(count)) ?? formatTime(ending?.time ?? save.elapsed)}
        ${icons.forward}
      </button>
    </li>`;
  }

  return () =>
    html`<h3>${text.records}</h3>
      ${records()}
      <h3>${text.pastGames}</h3>
      ${
        saves.value.length === 0
          ? html`<p class="hint">${text.noPastGames}</p>`
          : html`<ul class="past-games">
              ${saves.value.map(row)}
            </ul>`
      }
      ${saves.value.length < wanted ? undefined : button({ label: text.showOlder, run: showOlder })}`;
}
