/** Mazes as line drawings, on square, round and hexagonal cells: for the samples and the tests. */
import { createRandom, type Point, type Seed } from '@grid-games/grid-core';

export type Outline = readonly Point[];
export type Stroke = readonly [Point, Point];

/** A drawn maze. One unit is about the width of a corridor. */
export interface Figure {
  readonly walls: readonly Stroke[];
  /** The cells from the entrance to the exit. */
  readonly solution: readonly Outline[];
}

interface Cell {
  readonly outline: Outline;
  readonly sides: Side[];
  cameFrom?: Cell;
}

interface Side {
  readonly stroke: Stroke;
  readonly cells: Cell[];
}

function polar(radius: number, turns: number): Point {
  return { x: radius * Math.sin(2 * Math.PI * turns), y: -radius * Math.cos(2 * Math.PI * turns) };
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function squareCells(width: number, height: number): Outline[] {
  return upTo(height).flatMap((y) =>
    upTo(width).map((x) =>
      upTo(4).map((at) => ({ x: x + (((at + 1) >> 1) & 1), y: y + (at >> 1) })),
    ),
  );
}

export function hexagonalCells(width: number, height: number): Outline[] {
  const radius = Math.sqrt(2) / 2;
  return upTo(height).flatMap((row) =>
    upTo(width).map((column) =>
      upTo(6).map((corner) => {
        const { x, y } = polar(radius, corner / 6);
        return {
          x: x + (column + (row % 2) / 2) * radius * Math.sqrt(3),
          y: y + row * radius * 1.5,
        };
      }),
    ),
  );
}

/** Rings of cells round a middle one, from the top of the outermost ring inwards. */
export function roundCells(rings: number): Outline[] {
  const cellsIn = (ring: number): number => 6 * 2 ** Math.floor(Math.log2(ring));
  // A circle is cut alike for the rings on both sides of it, so that they share their sides.
  const arc = (radius: number, cell: number, cells: number): Point[] => {
    const pieces = Math.max(48, 4 * cellsIn(radius)) / cells;
    return upTo(pieces + 1).map((piece) => polar(radius, (cell + piece / pieces) / cells));
  };
  const cells = upTo(rings).flatMap((depth) => {
    const ring = rings - depth;
    const count = cellsIn(ring);
    return upTo(count).map((cell) => [
      ...arc(ring + 1, cell, count),
      ...arc(ring, cell, count).reverse(),
    ]);
  });
  return [...cells, arc(1, 0, 1).slice(1)];
}

function joinUp(outlines: readonly Outline[]): { cells: Cell[]; sides: Side[] } {
  const name = ({ x, y }: Point): string => `${Math.round(x * 1e4)},${Math.round(y * 1e4)}`;
  const sides = new Map<string, Side>();
  const cells = outlines.map((outline) => {
    const cell: Cell = { outline, sides: [] };
    outline.forEach((to, index) => {
      const from = outline.at(index - 1) ?? to;
      const key = [name(from), name(to)].sort().join(' ');
      const side = sides.get(key) ?? { stroke: [from, to], cells: [] };
      sides.set(key, side);
      side.cells.push(cell);
      cell.sides.push(side);
    });
    return cell;
  });
  return { cells, sides: [...sides.values()] };
}

/** A perfect maze on any cells, from the first to another. Each opens outwards if it can. */
export function drawMaze(outlines: readonly Outline[], exitIndex: number, seed: Seed): Figure {
  const random = createRandom(seed);
  const { cells, sides } = joinUp(outlines);
  const [entrance, exit] = [cells[0], cells.at(exitIndex)];
  if (!entrance || !exit) throw new RangeError('The exit is not one of the cells.');
  const trail = [entrance];
  for (let here = trail.at(-1); here; here = trail.at(-1)) {
    const around = new Set(here.sides.flatMap((side) => side.cells));
    const next = random.shuffle(around).find((cell) => cell !== entrance && !cell.cameFrom);
    if (next) trail.push(Object.assign(next, { cameFrom: here }));
    else trail.pop();
  }

  const gaps = [entrance, exit].flatMap((cell) => {
    const outer = cell.sides.filter((side) => side.cells.length === 1);
    // A curved side comes in several pieces.
    return cell.sides.length > 6 ? outer : outer.slice(-1);
  });
  const isOpen = (side: Side): boolean =>
    gaps.includes(side) ||
    side.cells.some((cell) => cell.cameFrom && side.cells.includes(cell.cameFrom));
  const solution: Outline[] = [];
  for (let cell: Cell | undefined = exit; cell; cell = cell.cameFrom)
    solution.unshift(cell.outline);
  return { walls: sides.filter((side) => !isOpen(side)).map((side) => side.stroke), solution };
}

export function middleOf(outline: Outline): Point {
  const mean = (axis: 'x' | 'y'): number =>
    outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return { x: mean('x'), y: mean('y') };
}

/** The figure in pixels, with a margin on every side, and the size of the picture that holds it. */
export function fit(
  figure: Figure,
  scale: number,
  margin: number,
): Figure & { width: number; height: number } {
  const corners = figure.walls.flat();
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const place = ({ x, y }: Point): Point => ({
    x: (x - left) * scale + margin,
    y: (y - top) * scale + margin,
  });
  return {
    width: Math.ceil((Math.max(...xs) - left) * scale + 2 * margin),
    height: Math.ceil((Math.max(...ys) - top) * scale + 2 * margin),
    walls: figure.walls.map(([from, to]) => [place(from), place(to)]),
    solution: figure.solution.map((outline) => outline.map(place)),
  };
}
