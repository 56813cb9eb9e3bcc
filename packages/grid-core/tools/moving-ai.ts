/** Readers for the Moving AI benchmark formats (N. Sturtevant, 2012). */
import {
  FormatError,
  gridFromRows,
  mapGrid,
  normaliseText,
  type Grid,
  type Point,
} from '@grid-games/grid-core';

/** A board of 0 for open ground and 1 for a wall. */
export type WallMap = Grid<number>;

export const passable = (cell: number): boolean => cell === 0;

/** One query of a `.scen` file. */
export interface Scenario {
  readonly line: number;
  /** The name of the map's file, without its folder. */
  readonly map: string;
  readonly from: Point;
  readonly to: Point;
  /** The least cost with eight directions and no corner cutting. */
  readonly cost: number;
}

const OPEN_TILES = '.GS';
const UNKNOWN_TILE = /[^.GS@OTW]/;
const SCENARIO = /^\d+\s+(.+?)\s+\d+\s+\d+\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+(?:\.\d+)?)$/;

function filledLines(text: string): { line: number; text: string }[] {
  return normaliseText(text)
    .split('\n')
    .map((row, index) => ({ line: index + 1, text: row.trim() }))
    .filter((row) => row.text !== '');
}

export function parseMap(text: string): WallMap {
  const lines = filledLines(text);
  const headerEnd = lines.findIndex((row) => row.text.toLowerCase() === 'map');
  const header = lines.slice(0, Math.max(headerEnd, 0)).map((row) => row.text);
  const [height, width] = [/^height\s+(\d+)$/im, /^width\s+(\d+)$/im].map((field) =>
    Number(field.exec(header.join('\n'))?.[1]),
  );
  if (!height || !width) {
    throw new FormatError('bad-header', 'A map begins with its height, its width and "map".');
  }
  const rows = lines.slice(headerEnd + 1);
  for (const { line, text: row } of rows) {
    if (row.length === width && !UNKNOWN_TILE.test(row)) continue;
    throw new FormatError('bad-row', `Line ${line} is not a row of ${width} tiles.`, { line });
  }
  if (rows.length !== height) {
    throw new FormatError('wrong-length', `The map has ${rows.length} rows, not ${height}.`);
  }
  const tiles = gridFromRows(rows.map((row) => row.text));
  return mapGrid(tiles, (tile) => (OPEN_TILES.includes(tile) ? 0 : 1));
}

export function parseScenarios(text: string): Scenario[] {
  return filledLines(text)
    .filter((row) => !/^version\b/i.test(row.text))
    .map(({ line, text: row }) => {
      const [, path, fromX, fromY, toX, toY, cost] = SCENARIO.exec(row) ?? [];
      if (path === undefined) {
        throw new FormatError('bad-row', `Line ${line} is not a scenario.`, { line });
      }
      return {
        line,
        map: path.replace(/^.*[/\\]/, ''),
        from: { x: Number(fromX), y: Number(fromY) },
        to: { x: Number(toX), y: Number(toY) },
        cost: Number(cost),
      };
    });
}
