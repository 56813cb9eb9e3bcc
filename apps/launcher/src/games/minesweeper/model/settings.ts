import { Settings, v } from '../../../kit/index.js';

export const settings = new Settings('minesweeper', {
  chordOnClick: v.fallback(v.boolean(), true),
  questionMarks: v.fallback(v.boolean(), false),
  smallCells: v.fallback(v.boolean(), false),
});
