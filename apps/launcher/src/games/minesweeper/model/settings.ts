import { Settings, v } from '../../../kit/index.js';

/** In milliseconds. */
export const LONG_PRESS_TIMES = ['200', '350', '500', '700'] as const;
const CELL_SIZES = ['small', 'medium', 'large'] as const;

export const settings = new Settings('minesweeper', {
  chordOnClick: v.fallback(v.boolean(), true),
  flagOnClick: v.fallback(v.boolean(), false),
  questionMarks: v.fallback(v.boolean(), false),
  longPress: v.fallback(v.picklist(LONG_PRESS_TIMES), '350'),
  cellSize: v.fallback(v.nullable(v.picklist(CELL_SIZES)), null),
  /** The first release's switch, which holds until a size is chosen. */
  smallCells: v.fallback(v.boolean(), false),
});

export function cellSize(): (typeof CELL_SIZES)[number] {
  return settings.values.cellSize ?? (settings.values.smallCells ? 'small' : 'medium');
}
