import { createRandom, neighbours, pointAt } from '@grid-games/grid-core';
import { COVERED } from '../cells.js';
import { createGame, createPosition, generateBoard, withCell } from '../index.js';

export const around = (size, at) => neighbours(size, at, { diagonal: true });
export const pointsOf = (size) =>
  Array.from({ length: size.width * size.height }, (_, index) => ({
    x: index % size.width,
    y: Math.floor(index / size.width),
  }));
// The public calls check their arguments, which would take most of the brute force's time.
const indexOf = ({ width }, { x, y }) => y * width + x;
const byteAt = (position, at) => position.cells[indexOf(position, at)];
const isOpen = (position, at) => byteAt(position, at) < COVERED;
export const coveredOf = (position) => pointsOf(position).filter((at) => !isOpen(position, at));
export const numbersOf = (position) => pointsOf(position).filter((at) => isOpen(position, at));

const bitsIn = (mask) => (mask === 0 ? 0 : 1 + bitsIn(mask & (mask - 1)));
const maskOf = (size, points) => points.reduce((mask, at) => mask | (1 << indexOf(size, at)), 0);
export const minesIn = (size, layout, points) => bitsIn(layout & maskOf(size, points));

/** Every layout, as a mask of cells, that meets some numbers and perhaps the mine count. */
export function layoutsOf(position, numbers = numbersOf(position), withMineCount = true) {
  const covered = maskOf(position, coveredOf(position));
  const rules = numbers.map((at) => ({
    mask: maskOf(position, around(position, at)),
    mines: byteAt(position, at),
  }));
  if (withMineCount) rules.push({ mask: covered, mines: position.mines });
  const layouts = [];
  for (let layout = covered; ; layout = (layout - 1) & covered) {
    if (rules.every(({ mask, mines }) => bitsIn(layout & mask) === mines)) layouts.push(layout);
    if (layout === 0) return layouts;
  }
}

/** The share of some layouts that have a mine on any of the points. */
export function shareWithMine(size, layouts, points) {
  const mask = maskOf(size, points);
  return layouts.filter((layout) => (layout & mask) !== 0).length / layouts.length;
}

/** The position that shows some safe cells of a board. */
export function showing(board, isShown) {
  const { layout } = createGame({ board }).hidden;
  const position = createPosition({ ...board, mines: board.mines.length });
  layout.forEach((byte, index) => {
    if (byte <= 8 && isShown(pointAt(board, index))) position.cells[index] = byte;
  });
  return position;
}

/** Possible positions of at most 30 cells, with few enough covered to try every layout. */
export function smallPositions(seed, count, mostCovered = 13) {
  const random = createRandom(seed);
  const positions = [];
  while (positions.length < count) {
    const size = { width: 1 + random.below(6), height: 2 + random.below(4) };
    const mines = random.below(Math.ceil(size.width * size.height * 0.45));
    const start = pointAt(size, random.below(size.width * size.height));
    const board = generateBoard({ ...size, mines, start, seed: random.fraction() });
    const shown = 0.25 + random.fraction() / 2;
    let position = showing(board, () => random.fraction() < shown);
    const covered = coveredOf(position);
    if (covered.length > mostCovered || covered.length === mines) continue;
    // Flags go down at random, since the solver must not believe them.
    for (const at of covered) if (random.below(5) === 0) position = withCell(position, at, 'flag');
    positions.push(position);
  }
  return positions;
}
