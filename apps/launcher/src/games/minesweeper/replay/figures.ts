import type { GameFigures } from '@grid-games/minesweeper';
import { text } from '../messages/index.js';

export type FigureName = keyof typeof text.review.figures;

const NONE = '–';

export const secondsOf = (milliseconds: number): string => (milliseconds / 1000).toFixed(3);

/** Each figure as it is shown. An unfinished 3BV reads as solved out of all. */
export function shownFigures(figures: GameFigures): Record<FigureName, string> {
  const { bbbv, solvedBbbv, bbbvPerSecond, efficiency } = figures;
  return {
    time: secondsOf(figures.timeMs),
    bbbv: solvedBbbv === bbbv ? String(bbbv) : `${solvedBbbv}/${bbbv}`,
    speed: bbbvPerSecond?.toFixed(2) ?? NONE,
    clicks: String(figures.clicks.total),
    efficiency: efficiency === undefined ? NONE : `${Math.round(efficiency * 100)}%`,
    openings: String(figures.openings),
    islands: String(figures.islands),
    zini: String(figures.zini),
  };
}

export function figuresLine(figures: GameFigures, names: readonly FigureName[]): string {
  const shown = shownFigures(figures);
  return names
    .map((name) => text.review.figure(text.review.figures[name], shown[name]))
    .join(' · ');
}
