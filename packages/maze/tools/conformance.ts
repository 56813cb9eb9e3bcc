/** Texts and pictures of mazes, against the ends and step counts that the data folder gives. */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { Point } from '@grid-games/grid-core';
import {
  decodeMaze,
  encodeMaze,
  formatMaze,
  mazeFromImage,
  parseMaze,
  pixelOfPlace,
  solveMaze,
  type Maze,
  type Picture,
} from '@grid-games/maze';
import jpeg from 'jpeg-js';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { eachLine, type Case, type Suite } from '../../../tools/conformance/suite.js';

/** A name in a table, followed by its steps or by "none". */
const TABLE_ENTRY = /\|\s*([\w-]+)\s*\|\s*(\d+|none)\s*(?=\|)/g;
/** Ink, in levels of the red channel, that a route may not touch. */
const DARKEST_FLOOR = 100;

/** Model-labelled ends may be off by this share of a picture's longer side. */
const END_TOLERANCE = 0.06;

interface Notes {
  readonly steps: Map<string, number | undefined>;
  readonly text: string;
}

function readNotes(folder: string): Notes {
  const file = join(folder, '..', '..', 'README.md');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const steps = new Map<string, number | undefined>();
  for (const [, name = '', count] of text.matchAll(TABLE_ENTRY)) {
    steps.set(name, count === 'none' ? undefined : Number(count));
  }
  return { steps, text };
}

function filesIn(folder: string, extension: string): { name: string; file: string }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => extname(file) === extension)
    .sort()
    .map((file) => ({ name: basename(file, extension), file: join(folder, file) }));
}

function* micromouseCases(folder: string): Iterable<Case> {
  const { steps } = readNotes(folder);
  for (const { name, file } of filesIn(folder, '.txt')) {
    const check = (): void => {
      const text = readFileSync(file, 'utf8');
      const maze = parseMaze(text);
      if (steps.has(name)) assert.equal(solveMaze(maze)?.cost, steps.get(name));
      const walls = (drawing: string): string =>
        drawing.replace(/[SG]/g, ' ').replace(/\s*\n/g, '\n');
      assert.equal(walls(formatMaze(maze, { style: 'micromouse' })).trim(), walls(text).trim());
    };
    yield { name, check };
  }
}

/** The middles of the blank bands between the drawings on a sheet, and the sheet's own edges. */
function gutters(count: number, isBlank: (position: number) => boolean): number[] {
  const cuts = [0];
  for (let position = 0, start = 0; position < count; position++) {
    if (isBlank(position)) continue;
    if (start > 0 && position - start > count / 100) cuts.push((start + position) >> 1);
    start = position + 1;
  }
  return [...cuts, count];
}

/** Each drawing on a sheet that may hold several. */
function panelsOf(sheet: Pick<PNG, 'width' | 'height' | 'data'>): Picture[] {
  const { width, height, data } = sheet;
  const isPaper = (x: number, y: number): boolean => data.readUInt8(4 * (y * width + x)) > 200;
  const every = (count: number, test: (position: number) => boolean): boolean => {
    for (let position = 0; position < count; position++) if (!test(position)) return false;
    return true;
  };
  const columns = gutters(width, (x) => every(height, (y) => isPaper(x, y)));
  const rows = gutters(height, (y) => every(width, (x) => isPaper(x, y)));
  return rows.slice(1).flatMap((bottom, row) =>
    columns.slice(1).map((right, column) => {
      const [left = 0, top = 0] = [columns[column], rows[row]];
      const panel = new PNG({ width: right - left, height: bottom - top });
      PNG.bitblt(sheet as PNG, panel, left, top, panel.width, panel.height, 0, 0);
      return panel;
    }),
  );
}

/** Follows a route pixel by pixel over the picture itself. */
function assertOnFloor(picture: Picture, maze: Maze, route: readonly Point[]): void {
  const pixels = route.map((place) => pixelOfPlace(maze, place));
  pixels.forEach((to, index) => {
    const from = pixels[index - 1] ?? to;
    const length = Math.max(1, Math.abs(to.x - from.x) + Math.abs(to.y - from.y));
    for (let done = 0; done <= length; done++) {
      const x = Math.floor(from.x + ((to.x - from.x) * done) / length);
      const y = Math.floor(from.y + ((to.y - from.y) * done) / length);
      const [red = 0, green = 0, , alpha = 0] = [0, 1, 2, 3].map(
        (channel) => picture.data[4 * (y * picture.width + x) + channel],
      );
      assert(alpha < 128 || Math.max(red, green) > DARKEST_FLOOR, `Ink at (${x}, ${y}).`);
    }
  });
}

function checkPicture(picture: Picture, steps: number | undefined): void {
  const maze = mazeFromImage(picture);
  const route = solveMaze(maze);
  assert(route, 'No route was found.');
  if (steps !== undefined) assert.equal(route.cost, steps);
  assertOnFloor(picture, maze, route.points);
  assert.deepEqual(decodeMaze(encodeMaze(maze)), maze);
}

function* pictureCases(folder: string): Iterable<Case> {
  const { steps, text } = readNotes(folder);
  for (const { name, file } of filesIn(folder, '.png')) {
    // The notes leave out the name of a picture's source.
    const short = name.slice(name.indexOf('-') + 1);
    const { width, height, data } = PNG.sync.read(readFileSync(file));
    const panels = panelsOf({ width, height, data });
    for (const [index, panel] of panels.entries()) {
      const check = text.includes(`\`${short}\` has no entrance`)
        ? () => assert.throws(() => mazeFromImage(panel), { code: 'no-ends' })
        : () => checkPicture(panel, steps.get(short));
      yield { name: panels.length > 1 ? `${name}, drawing ${index + 1}` : name, check };
    }
  }
}

type Pair = readonly [number, number];

interface KnownText {
  readonly file: string;
  readonly start: Pair;
  readonly goal: Pair;
  readonly shortest: number;
}

function checkText({ file, start, goal, shortest }: KnownText, folder: string): void {
  const maze = parseMaze(readFileSync(join(folder, file), 'utf8'));
  const ends = [maze.start, ...maze.goals].map(({ x, y }) => [x, y]);
  assert.deepEqual(ends, [start, goal]);
  assert.equal(solveMaze(maze)?.cost, shortest);
}

function decodePicture(file: string): Picture {
  const bytes = readFileSync(file);
  if (extname(file) === '.png') return PNG.sync.read(bytes);
  if (extname(file) !== '.gif') return jpeg.decode(bytes);
  const gif = new GifReader(bytes);
  const data = new Uint8Array(4 * gif.width * gif.height);
  gif.decodeAndBlitFrameRGBA(0, data);
  return { width: gif.width, height: gif.height, data };
}

function checkFound({ file, ends }: { file: string; ends: Pair[] }, folder: string): void {
  const picture = decodePicture(join(folder, file));
  const maze = mazeFromImage(picture);
  assert(solveMaze(maze), 'No route was found.');
  const found = [maze.start, ...maze.goals.slice(0, 1)].map((end) => pixelOfPlace(maze, end));
  const reach = END_TOLERANCE * Math.max(picture.width, picture.height);
  for (const [x, y] of ends) {
    const isFound = found.some((end) => Math.hypot(end.x - x, end.y - y) <= reach);
    assert(isFound, `No end is near (${x}, ${y}): they are ${JSON.stringify(found)}.`);
  }
}

export const suites: Suite[] = [
  { name: 'maze: micromouse', data: 'maze/micromouse', cases: micromouseCases },
  { name: 'maze: pictures', data: 'maze/pictures', cases: pictureCases },
  { name: 'maze: texts', data: 'maze/texts.jsonl', cases: eachLine(checkText, ({ file }) => file) },
  {
    name: 'maze: found pictures',
    data: 'maze/found.jsonl',
    cases: eachLine(checkFound, ({ file }) => file),
  },
];
