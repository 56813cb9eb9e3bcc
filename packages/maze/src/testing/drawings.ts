/** Mazes of several shapes, and the ways in which a picture may show one. */
import { drawMaze, fit, hexagonalCells, roundCells, squareCells } from '../../tools/figures.js';
import {
  BLACK,
  CLEAR,
  compressed,
  grainy,
  GREEN,
  inverted,
  paint,
  shaded,
  stroke,
  WHITE,
} from './painting.js';

export function draw(figure, thickness, ink = BLACK, paper = WHITE) {
  return stroke(
    paint(figure.width, figure.height, () => paper),
    figure.walls,
    thickness,
    ink,
  );
}

function turned({ walls, solution }) {
  const turn = ({ x, y }) => ({ x: (x - y) * Math.SQRT1_2, y: (x + y) * Math.SQRT1_2 });
  return {
    walls: walls.map((wall) => wall.map(turn)),
    solution: solution.map((cell) => cell.map(turn)),
  };
}

export const STYLES = {
  'anti-aliased lines': (figure) => draw(figure, 2),
  hairlines: (figure) => draw(figure, 0.8),
  'thick lines': (figure) => draw(figure, 6),
  'light on dark': (figure) => inverted(draw(figure, 2)),
  grain: (figure) => grainy(draw(figure, 2)),
  'JPEG noise': (figure) => compressed(draw(figure, 1.5)),
  'uneven light': (figure) => shaded(draw(figure, 2)),
  'black on nothing': (figure) => draw(figure, 2, BLACK, CLEAR),
  'white on nothing': (figure) => draw(figure, 2, WHITE, CLEAR),
  'green hedges': (figure) => draw(figure, 4, GREEN),
};

/** Each has a name, the kind of maze that it should be read as, and its figure. */
export const DRAWINGS = [
  ['square', 'tiles', drawMaze(squareCells(8, 6), -1, 1)],
  ['square with both gaps on one side', 'tiles', drawMaze(squareCells(6, 7), 36, 2)],
  ['diagonal', 'pixels', turned(drawMaze(squareCells(6, 5), -1, 3))],
  ['hexagonal', 'pixels', drawMaze(hexagonalCells(6, 6), -1, 4)],
  ['round', 'pixels', turned(drawMaze(roundCells(4), 9, 5))],
  ['round with one way in', 'pixels', drawMaze(roundCells(4), -1, 6)],
].map(([name, kind, shape]) => [name, kind, fit(shape, 14.3, 9.4)]);
