/** Each game's results. Records and streaks are worked out from them, so two lists merge cleanly. */
import type { Score } from '../../core/session.js';
import { FORMAT_VERSION, readVersioned, scoresSchema } from './formats.js';
import { fromJson, readText, setAside, writeText } from './store.js';

const keyOf = (game: string): string => `scores:${game}`;

/** The oldest first. */
export function scoresOf(game: string): Score[] {
  const stored = readVersioned(scoresSchema, fromJson(readText(keyOf(game))));
  if (typeof stored === 'object') return stored.scores;
  setAside(keyOf(game), stored);
  return [];
}

/** A game has one score without help, however often it ends, and one more if it is won with help. */
export function addScores(game: string, added: readonly Score[]): void {
  const byGame = new Map<string, Score>();
  for (const score of [...scoresOf(game), ...added]) {
    const key = `${score.id} ${String(score.assisted)}`;
    if (!byGame.has(key)) byGame.set(key, score);
  }
  const scores = [...byGame.values()].sort((first, second) => first.at - second.at);
  writeText(keyOf(game), JSON.stringify({ version: FORMAT_VERSION, scores }));
}

/** A player's unassisted games in one category. */
export interface Standing {
  readonly scores: Score[];
  won: number;
  streak: number;
  bestStreak: number;
  /** Milliseconds. */
  bestTime: number | undefined;
}

/** By category. */
export function standings(scores: readonly Score[]): Map<string, Standing> {
  const byCategory = new Map<string, Standing>();
  for (const score of scores) {
    if (score.assisted) continue;
    const standing = byCategory.get(score.category) ?? {
      scores: [],
      won: 0,
      streak: 0,
      bestStreak: 0,
      bestTime: undefined,
    };
    byCategory.set(score.category, standing);
    standing.scores.push(score);
    standing.streak = score.won ? standing.streak + 1 : 0;
    if (!score.won) continue;
    standing.won++;
    standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
    standing.bestTime = Math.min(standing.bestTime ?? Infinity, score.time);
  }
  return byCategory;
}

/** Keeps a score if it counts for anything, and says whether its time is a new best. */
export function countScore(game: string, score: Score): boolean {
  if (score.assisted && !(score.won && score.daily)) return false;
  const bestTime = (): number | undefined =>
    standings(scoresOf(game)).get(score.category)?.bestTime;
  const before = bestTime();
  addScores(game, [score]);
  return bestTime() !== before;
}
