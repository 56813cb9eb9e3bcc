import { normaliseText, stripMarkup } from '@grid-games/grid-core';
import type { Maze } from '../maze.js';
import { withLabelsInGaps } from './labels.js';
import { readLines } from './line-text.js';
import { noMaze } from './errors.js';
import { arrayRows, drawnRows, MAX_LINES } from './rows.js';
import { readTiles } from './tile-text.js';

/** Room for the largest generated maze in any form. */
const MAX_LENGTH = 64_000_000;

/**
 * Reads tiles (`#` with spaces or dots, 0 and 1, a JSON array), a `+--+` drawing or a micromouse
 * file. `S` marks the start, `G` or `E` a goal and `K` a key; gaps in the border serve as well.
 */
export function parseMaze(text: string): Maze {
  const clean = stripMarkup(normaliseText(text, { maxLength: MAX_LENGTH, maxLines: MAX_LINES }));
  const rows = /\[\s*[["']/.test(clean) ? arrayRows(clean) : withLabelsInGaps(drawnRows(clean));
  if (rows.length === 0) throw noMaze();
  return rows.some((row) => /[+o]-|-[+o]/i.test(row.text)) ? readLines(rows) : readTiles(rows);
}
