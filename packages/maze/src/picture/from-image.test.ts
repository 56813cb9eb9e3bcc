import assert from 'node:assert/strict';
import { createRandom } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { drawMaze, fit, middleOf, squareCells } from '../../tools/figures.js';
import {
  decodeMaze,
  encodeMaze,
  generateMaze,
  mazeFromImage,
  moveEnds,
  pixelOfPlace,
  placeAtPixel,
  solveMaze,
  toTiles,
} from '../index.js';
import { draw, DRAWINGS } from '../testing/drawings.js';
import { faultOf } from '../testing/judging.js';
import {
  BLACK,
  CLEAR,
  compressed,
  dot,
  GREEN,
  inverted,
  paint,
  paintTiles,
  RED,
  stroke,
  WHITE,
} from '../testing/painting.js';

const failure = (code) => expect.objectContaining({ name: 'FormatError', code });
const line = (x, y, toX, toY) => [
  { x, y },
  { x: toX, y: toY },
];

// Every style of every drawing is in styles.slow.test.ts.
it.each(DRAWINGS)(
  'solves a drawing that is %s inside its walls, and saves it',
  (_, kind, figure) => {
    const maze = mazeFromImage(draw(figure, 2));
    expect([maze.kind, faultOf(maze, figure)]).toEqual([kind, undefined]);
    assert.deepEqual(decodeMaze(encodeMaze(maze)), maze);
  },
);

describe('blocks', () => {
  const closed = toTiles(generateMaze({ width: 8, height: 6, seed: 'blocks', braid: 0.3 }));
  const tiles = closed.map((row) => [...row]);
  tiles[0][3] = tiles[12][13] = 0;

  it.each([
    [1, 0],
    [1, 4],
    [2, 0],
    [4.4, 3],
    [7.7, 11],
  ])('of %d pixels, in a margin of %d, are a tile each', (side, margin) => {
    const picture = paintTiles(tiles, side, margin);
    for (const variant of [picture, inverted(picture), compressed(picture, 75)]) {
      const maze = mazeFromImage(variant);
      expect(toTiles(maze)).toEqual(tiles);
      expect(maze).toMatchObject({ start: { x: 3, y: 0 }, goals: [{ x: 13, y: 12 }] });
    }
  });

  it('keep a long outer wall that stands on its own', () => {
    const ragged = toTiles(
      generateMaze({ width: 15, height: 15, seed: 1, algorithm: 'sidewinder' }),
    );
    ragged[0][29] = ragged[30][5] = 0;
    const open = ragged.map((row) => row.slice(1));
    expect(mazeFromImage(paintTiles(open, 1))).toMatchObject({
      start: { x: 28, y: 0 },
      goals: [{ x: 4, y: 30 }],
    });
  });

  const picture = () => paintTiles(closed, 10, 20);
  const [first, last] = [
    { x: 35, y: 35 },
    { x: 175, y: 135 },
  ];

  it('start at a green mark and end at a red one, on light or dark', () => {
    for (const plain of [picture(), inverted(picture())]) {
      const maze = mazeFromImage(compressed(dot(dot(plain, last, 8, GREEN), first, 8, RED), 80));
      expect(toTiles(maze)).toEqual(closed);
      expect(maze).toMatchObject({ start: { x: 15, y: 11 }, goals: [{ x: 1, y: 1 }] });
    }
  });

  it('say which end is missing, and take it as an option', () => {
    expect(() => mazeFromImage(picture())).toThrow(failure('no-ends'));
    expect(() => mazeFromImage(picture(), { start: first })).toThrow(failure('no-goal'));
    expect(() => mazeFromImage(dot(picture(), last, 8, RED))).toThrow(failure('no-start'));
    const maze = mazeFromImage(picture(), { start: first, goal: last });
    expect(pixelOfPlace(maze, maze.start)).toEqual(first);
    expect(maze.goals).toEqual([placeAtPixel(maze, last)]);
  });

  it('can be opened with guessed ends, for the player to move', () => {
    const maze = mazeFromImage(picture(), { missingEnds: 'farthest' });
    expect(solveMaze(maze).cost).toBeGreaterThan(20);
    expect(moveEnds(maze, { start: placeAtPixel(maze, first) }).start).toEqual({ x: 1, y: 1 });
  });
});

describe('what surrounds a maze', () => {
  const figure = fit(drawMaze(squareCells(7, 6), 35, 'page'), 16, 40);
  const { width, height } = figure;
  const plain = mazeFromImage(draw(figure, 2));

  it('may be a frame, a title and a rule', () => {
    const [right, bottom] = [width - 4, height - 4];
    const frame = [
      line(4, 4, right, 4),
      line(right, 4, right, bottom),
      line(4, bottom, right, bottom),
      line(4, 4, 4, bottom),
    ];
    const title = [50, 62, 74, 86].flatMap((x) => [line(x, 12, x, 22), line(x, 12, x + 7, 22)]);
    const page = stroke(draw(figure, 2), [...frame, ...title, line(40, 28, 150, 28)], 2, BLACK);
    expect(mazeFromImage(page)).toEqual(plain);
  });

  it('may be a smaller maze, to which no route leads', () => {
    const { walls } = fit(drawMaze(squareCells(5, 5), 24, 'beside'), 16, 40);
    const moved = walls.map((wall) => wall.map(({ x, y }) => ({ x: x + width - 50, y })));
    const sheet = draw({ width: 2 * width, height, walls: [...figure.walls, ...moved] }, 2);
    expect(mazeFromImage(sheet)).toEqual({
      ...plain,
      picture: { ...plain.picture, width: 2 * width },
    });
  });

  it('may be a coloured arrow, which points out its gap', () => {
    const { y } = middleOf(figure.solution.at(-1));
    const maze = mazeFromImage(stroke(draw(figure, 2), [line(15, y, 30, y)], 5, GREEN));
    expect(maze).toMatchObject({ start: plain.goals[0], goals: [plain.start] });
  });

  it('may be a solution drawn in red', () => {
    const middles = figure.solution.map(middleOf);
    const route = middles.slice(1).map((to, index) => [middles[index], to]);
    expect(mazeFromImage(stroke(draw(figure, 2), route, 3, RED))).toEqual(plain);
  });
});

it('does not take the sides of a straight route for two mazes', () => {
  const rows = ['#### ####', '#  # #  #', '# ## ## #', '#       #', '#### ####'];
  const tiles = rows.map((row) => Array.from(row, (tile) => Number(tile === '#')));
  expect(toTiles(mazeFromImage(paintTiles(tiles, 8, 20)))).toEqual(tiles);
});

const random = createRandom('no maze');
const grey = (level) => [level, level, level, 255];
const fromMiddle = (x, y) => Math.hypot(x - 60, y - 60);

it.each([
  ['white paper', 'blank-picture', () => WHITE],
  ['nothing at all', 'blank-picture', () => CLEAR],
  ['clouds', 'not-a-drawing', (x, y) => grey(128 + 60 * Math.sin(x / 7) + 60 * Math.sin(y / 9))],
  ['static', 'no-passages', () => grey(255 * random.below(2))],
  ['a circle', 'no-walls', (x, y) => (Math.abs(fromMiddle(x, y) - 40) < 2 ? BLACK : WHITE)],
  ['a disc', 'no-passages', (x, y) => (fromMiddle(x, y) < 40 ? BLACK : WHITE)],
  ['rows of print', 'no-walls', (x, y) => (x % 9 < 5 && y % 14 < 8 ? BLACK : WHITE)],
])('says that %s is no maze', (_, code, colourAt) => {
  expect(() => mazeFromImage(paint(120, 120, colourAt))).toThrow(failure(code));
});

it.each([
  [{ width: 2, height: 2, data: [0] }, 'wrong-length'],
  [{ width: NaN, height: 2, data: [] }, 'out-of-range'],
  [{ width: 8000, height: 8000, data: [] }, 'too-large'],
  [undefined, 'wrong-type'],
])('refuses the picture %o', (picture, code) => {
  expect(() => mazeFromImage(picture)).toThrow(expect.objectContaining({ code }));
});
