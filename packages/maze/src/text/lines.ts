import type { Direction, Point, Size } from '@grid-games/grid-core';
import { gapsRound, type Ends } from '../gaps.js';
import { CellCarver } from '../generators/carver.js';
import { checkSizeLimits, type Maze } from '../maze.js';
import { countCharacters, findEndMarks } from './end-marks.js';
import { columnPitch } from './posts.js';
import { Marks } from './marks.js';
import {
  checkOneMaze,
  cutShort,
  noMaze,
  unevenRow,
  unknownCharacter,
  type TextLine,
} from './errors.js';

/** What a drawing is made of. Dots and stars in a cell are floor, or a route. */
const DRAWING = '+|- .*';

/** Whether a row is wall from end to end, but for one gap at most. */
function isUnbroken({ text }: TextLine): boolean {
  return text.split(/ +/, 3).length < 3;
}

/** A micromouse starts at the bottom left and makes for the middle. */
function micromouseEnds({ width, height }: Size): Ends {
  const middle = (length: number): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  const goals = middle(height).flatMap((y) => middle(width).map((x) => ({ x, y })));
  return { start: { x: 0, y: height - 1 }, goals };
}

/** Reads a drawing of `+`, `-` and `|`, in which a cell may be any number of characters. */
export function readLines(rows: readonly TextLine[], { isMicromouse = false } = {}): Maze {
  const isWallRow = ({ text }: TextLine): boolean => /[-+]/.test(text);
  const wallRows: TextLine[] = [];
  const cellRows: TextLine[][] = [];
  for (const row of rows) {
    if (isWallRow(row)) cellRows[wallRows.push(row) - 1] = [];
    else if (wallRows.length > 0) cellRows.at(-1)!.push(row);
    else throw unevenRow(row);
  }
  const [unclosed] = cellRows.pop()!;
  if (unclosed) throw cutShort(unclosed);
  checkOneMaze(rows, (y) => isWallRow(rows[y]!) && isUnbroken(rows[y]!));
  const pitch = columnPitch(rows, '+|');
  const lastPost = wallRows.reduce((most, { text }) => Math.max(most, text.length - 1), 0);
  const size = { width: Math.floor(lastPost / pitch), height: cellRows.length };
  if (size.width === 0 || size.height === 0) throw noMaze();
  checkSizeLimits(size);
  // An exit at the corner may take the last post with it, but no more than that.
  const short = [wallRows[0]!, wallRows.at(-1)!].find(
    ({ text }) => text.length <= lastPost - pitch,
  );
  if (short) throw cutShort(short);

  const ends = findEndMarks(countCharacters(rows), '+|- ', '.*');
  const marks = new Marks(ends);
  const readMarks = (row: TextLine, y: number): void => {
    for (let column = 0; column < row.text.length; column++) {
      const character = row.text.charAt(column);
      if (character === '|' && column > lastPost) throw unevenRow(row);
      if (DRAWING.includes(character) && !ends.has(character)) continue;
      // A mark in a gap of the border belongs to the cell inside it.
      const x = Math.min(Math.floor(column / pitch), size.width - 1);
      const at = { x, y: Math.min(y, size.height - 1) };
      if (!marks.add(character, at, row)) throw unknownCharacter(character, row);
    }
  };
  wallRows.forEach((row, y) => {
    readMarks(row, y);
    for (const inside of cellRows[y] ?? []) readMarks(inside, y);
  });

  const opens = ({ x, y }: Point, side: Direction): boolean => {
    if (side === 'left' || side === 'right') {
      const column = (side === 'left' ? x : x + 1) * pitch;
      return !cellRows[y]!.some(({ text }) => text[column] === '|');
    }
    const { text } = wallRows[side === 'up' ? y : y + 1]!;
    return !text.slice(x * pitch + 1, (x + 1) * pitch).includes('-');
  };
  const carver = new CellCarver(size);
  for (let y = 0, cell = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, cell++) {
      if (x > 0 && opens({ x, y }, 'left')) carver.join(cell - 1, cell);
      if (y > 0 && opens({ x, y }, 'up')) carver.join(cell - size.width, cell);
    }
  }
  const usual = isMicromouse ? micromouseEnds(size) : undefined;
  return marks.finish('cells', { ...size, cells: carver.cells }, gapsRound(size, opens), usual);
}
