import './calendar.css';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Score } from '../../core/snapshot.js';
import type { GameCard, Panel } from '../../kit/contract.js';
import { roveFocus, rovingIndex } from '../../kit/roving-focus.js';
import { iconButton } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { language } from '../../platform/language.js';
import { hashOf } from '../../platform/routes.js';
import { text } from '../messages/index.js';
import { addDays, dailyStanding, FIRST_DAY, followDate } from './daily.js';
import { starRow } from './star-row.js';
import { mostStars } from './stars.js';

const WEEK = 7;
/** Any Monday. */
const MONDAY = '2026-01-05';

const wording =
  (options: Intl.DateTimeFormatOptions) =>
  (day: string): string =>
    new Date(day).toLocaleDateString(language, { ...options, timeZone: 'UTC' });
const monthName = wording({ year: 'numeric', month: 'long' });
const weekdayName = wording({ weekday: 'narrow' });
const longDate = wording({ dateStyle: 'full' });
export const shortDate = wording({ month: 'short', day: 'numeric' });

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

function daysOfMonth(first: string): string[] {
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index));
  return days.filter((day) => firstOfMonth(day) === first);
}

/** The Daily tab: today's challenge, the streak, and a month of days to play. */
export function calendarPanel(
  card: GameCard,
  scores: ReadonlySignal<readonly Score[]>,
  lifetime: AbortSignal,
): Panel {
  const today = followDate(lifetime);
  const month = signal(firstOfMonth(today.value));
  const tabStop = computed(() => (firstOfMonth(today.value) === month.value ? today : month).value);
  const wins = computed(() => scores.value.filter(({ won, daily }) => won && daily));
  const addressOfDay = (value: string): string => hashOf({ game: card.id, kind: 'daily', value });

  function dayCell(day: string): TemplateResult {
    const number = Number(day.slice(8));
    if (day > today.value) return html`<span class="day" aria-hidden="true">${number}</span>`;
    const won = wins.value.filter(({ daily }) => daily === day);
    const solved = won.length === 0 ? 'no' : won.every(({ late }) => late) ? 'late' : 'on-time';
    const stars = won.length > 0 ? starRow(mostStars(card, won)) : undefined;
    return html`<a
      class="day"
      href=${addressOfDay(day)}
      tabindex=${rovingIndex(day === tabStop.value)}
      data-solved=${solved}
      aria-current=${day === today.value ? 'date' : nothing}
      ><span aria-hidden="true">${number}</span
      ><span class="unseen">${text.dayStanding(longDate(day), text.solved[solved])}</span
      >${stars}</a
    >`;
  }

  function monthHead(): TemplateResult {
    const turn = (icon: TemplateResult, label: string, days: number): TemplateResult => {
      const to = firstOfMonth(addDays(month.value, days));
      const disabled = to < FIRST_DAY || to > today.value;
      return iconButton({ icon, label, disabled, run: () => (month.value = to) });
    };
    return html`<div class="month">
      ${turn(icons.back, text.lastMonth, -1)}
      <h2 aria-live="polite">${monthName(month.value)}</h2>
      ${turn(icons.forward, text.nextMonth, 31)}
    </div>`;
  }

  function render(): TemplateResult {
    const { solved, streak } = dailyStanding(wins.value, today.value);
    const weekdays = Array.from({ length: WEEK }, (_, index) => addDays(MONDAY, index));
    const blanks = weekdays.slice(0, (new Date(month.value).getUTCDay() + WEEK - 1) % WEEK);
    return html`<div class="stack">
      <div class="today">
        <p><strong>${text.streakOf(streak)}</strong> <small>${text.dailyHint}</small></p>
        <a class="button ${solved ? '' : 'primary'}" href=${addressOfDay(today.value)}
          >${solved ? text.reviewDaily : text.playDaily}</a
        >
      </div>
      <div>
        ${monthHead()}
        <div class="calendar" @keydown=${roveFocus}>
          ${weekdays.map((day) => html`<small aria-hidden="true">${weekdayName(day)}</small>`)}
          ${blanks.map(() => html`<span></span>`)} ${daysOfMonth(month.value).map(dayCell)}
        </div>
      </div>
      <p class="hint">${text.pastDaysHint}</p>
    </div>`;
  }

  // `daily` is the address of today's board.
  return { id: 'calendar', title: text.daily, isPage: true, render };
}
