import { indexOf } from '@grid-games/grid-core';
import { gapsRound } from '../gaps.js';
import { checkSizeLimits, MAX_PLACES, type Maze } from '../maze.js';
import { wallsOf } from '../tiles.js';
import { Marks } from './marks.js';
import {
  checkOneMaze,
  cutShort,
  noMaze,
  unevenRow,
  unknownCharacter,
  type TextLine,
} from './errors.js';

const WALLS = '#1█▓■Xx';
const FLOORS = ' .0·_*';
/** A tile as numerical tools save it, such as `1.0` or `0.00e+00`. */
const DECIMAL = /(?<![\d.])([01])(?:\.0+(?:e[+-]?0+)?|e[+-]0+)(?![\d.])/gi;
/** In a table of digits, an empty field between two others may be floor, wall or nothing. */
const EMPTY_FIELD = /[^\s,;] ?[,;] ?[,;][ ,;]*[^\s,;]/;
/** An edge with less wall than this is no border, so its open tiles are not gaps. */
const LEAST_WALL_IN_BORDER = 0.6;

/** Trimming may take an exit this wide from the end of the last row. */
const WIDEST_CORNER_EXIT = 2;

/** Takes out what stands between tiles, so that each is one character. */
function withoutSeparators(lines: readonly TextLine[]): readonly TextLine[] {
  const rows = lines.map(({ text, line }) => ({ text: text.replace(DECIMAL, '$1'), line }));
  const edit = (change: (text: string) => string): TextLine[] =>
    rows.map(({ text, line }) => ({ text: change(text), line }));
  const allMatch = (pattern: RegExp): boolean => rows.every(({ text }) => pattern.test(text));
  if (allMatch(/[01]/) && !rows.some(({ text }) => /[#█]/.test(text))) {
    const holed = rows.find(({ text }) => EMPTY_FIELD.test(text));
    if (holed) throw unevenRow(holed);
    // What `replace` returns is a chain of its pieces, at 32 bytes a tile. `join` makes one string.
    return edit((text) => text.split(/[\s,;|"']/).join(''));
  }
  if (allMatch(/[,;\t]/)) {
    return edit((text) =>
      text
        .replace(/[,;]$/, '')
        .split(/[,;\t]/)
        .map((tile) => tile.replace(/["'\s]/g, '') || ' ')
        .join(''),
    );
  }
  const spaced = rows.every(({ text }) => !/[^ ]/.test(text.replace(/.(.?)/g, '$1')));
  return spaced ? edit((text) => text.replace(/(.).?/g, '$1')) : rows;
}

/**
 * Where floor is a space, any row may be short, and an ornament above or below the maze would pass
 * for one. It gives itself away by its length, and by the outer wall next to it.
 */
function checkEdgeRows(
  rows: readonly TextLine[],
  usualLength: number,
  isBorder: (y: number) => boolean,
): void {
  if (rows.length < 4) return;
  const isUsual = (y: number): boolean => rows[y]!.text.length === usualLength;
  for (const y of [0, rows.length - 1]) {
    const inner = y === 0 ? 1 : y - 1;
    if (!isUsual(y) && isUsual(inner) && isBorder(inner)) throw unevenRow(rows[y]!);
  }
  const last = rows.at(-1)!;
  const isWalled = isBorder(0) && rows.slice(0, -1).every((_, y) => isUsual(y));
  if (isWalled && last.text.length < usualLength - WIDEST_CORNER_EXIT) throw cutShort(last);
}

/** Separators take seconds to remove from a huge table, and its first row tells its size. */
function checkTableSize(lines: readonly TextLine[]): void {
  const first = lines[0]!;
  if (first.text.length * lines.length <= MAX_PLACES) return;
  checkSizeLimits({ width: withoutSeparators([first])[0]!.text.length, height: lines.length });
}

/** Reads rows in which each character is a tile. */
export function readTiles(lines: readonly TextLine[]): Maze {
  checkTableSize(lines);
  const rows = withoutSeparators(lines);
  const width = rows.reduce((most, { text }) => Math.max(most, text.length), 0);
  const size = { width, height: rows.length };
  checkSizeLimits(size);
  const hasAny = (characters: string): boolean =>
    rows.some(({ text }) => Array.from(characters).some((character) => text.includes(character)));
  // Beside other walls a star marks a route; on its own it is the wall.
  const walls = hasAny(WALLS) ? WALLS : '*';
  if (!hasAny(walls + '0.·') && !(hasAny('S') && hasAny('G'))) throw noMaze();
  // Trimming can have shortened a row only where floor is written as a space.
  const floorShows = hasAny('0') || (hasAny('.') && !hasAny(' '));
  const usualLength = rows.map(({ text }) => text.length).sort((first, second) => first - second)[
    rows.length >> 1
  ]!;
  const isBorder = (y: number): boolean => {
    const { text } = rows[y]!;
    const open = Array.from(text).filter((character) => !walls.includes(character));
    return text.length > 3 && open.length < 2;
  };
  checkOneMaze(rows, isBorder);
  if (!floorShows) checkEdgeRows(rows, usualLength, isBorder);

  const solid = new Uint8Array(width * rows.length);
  const marks = new Marks();
  rows.forEach((row, y) => {
    for (let x = 0; x < row.text.length; x++) {
      const character = row.text.charAt(x);
      if (walls.includes(character)) solid[y * width + x] = 1;
      else if (!FLOORS.includes(character) && !marks.add(character, { x, y }, row)) {
        throw unknownCharacter(String.fromCodePoint(row.text.codePointAt(x)!), row);
      }
    }
    if (floorShows && row.text.length !== usualLength) throw unevenRow(row);
  });

  const gaps = gapsRound(size, (at) => !solid[indexOf(size, at)]);
  const openEdge = gaps.reduce((sum, gap) => sum + gap.places.length, 0);
  const bordered = 1 - openEdge / (2 * (width + rows.length)) >= LEAST_WALL_IN_BORDER;
  return marks.finish('tiles', wallsOf({ ...size, solid }), bordered ? gaps : []);
}
