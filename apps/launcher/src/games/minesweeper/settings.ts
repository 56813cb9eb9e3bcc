import * as v from 'valibot';
import { Settings } from '../../platform/storage/settings.js';

export const settings = new Settings('minesweeper', {
  chordOnClick: v.fallback(v.boolean(), true),
  questionMarks: v.fallback(v.boolean(), false),
  smallCells: v.fallback(v.boolean(), false),
});
