import type { Score } from '../core/snapshot.js';

const DAY = 86_400_000;

/** A date by the player's own calendar, as `2026-12-25`. */
export function dayOf(date: Date): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()))
    .toISOString()
    .slice(0, 10);
}

export interface DailyStanding {
  /** The day's first win. */
  readonly solved: Score | undefined;
  /** Days solved in a row. Today does not break a streak until it is over. */
  readonly streak: number;
}

export function dailyStanding(scores: readonly Score[], today: string): DailyStanding {
  const wins = scores.filter(({ won, daily }) => won && daily);
  const solvedDays = new Set(wins.map(({ daily }) => daily));
  const daysAgo = (days: number): string =>
    new Date(Date.parse(today) - days * DAY).toISOString().slice(0, 10);
  const solved = wins.find(({ daily }) => daily === daysAgo(0));
  let streak = 0;
  while (solvedDays.has(daysAgo(streak + (solved ? 0 : 1)))) streak++;
  return { solved, streak };
}
