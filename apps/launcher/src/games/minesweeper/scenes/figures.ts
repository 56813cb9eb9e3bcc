import type { GameFigures } from '@grid-games/minesweeper';
import { optionsOf } from '../../../kit/index.js';
import { text } from '../messages/index.js';

type FigureName = keyof typeof text.review.figures;

const NONE = '–';
const BRIEF: readonly FigureName[] = ['bbbv', 'speed', 'efficiency'];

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

/** The figures that follow a result, which gives the time itself. */
export function figuresLine(figures: GameFigures, inFull: boolean): string {
  const shown = shownFigures(figures);
  return optionsOf(text.review.figures)
    .filter(({ value }) => (inFull ? value !== 'time' : BRIEF.includes(value)))
    .map(({ value, label }) => text.review.figure(label, shown[value]))
    .join(' · ');
}
