import {
  checkInteger,
  directions,
  InputError,
  type Direction,
  type Point,
} from '@grid-games/grid-core';
import {
  algorithms,
  createGame,
  decodeMaze,
  generateMaze,
  moveEnds,
  placeKeys,
  play,
  type Game,
  type Maze,
} from '@grid-games/maze';
import * as v from 'valibot';
import type { Rules, Table } from '../../kit/contract.js';
import { categoryOf, MODES } from './categories.js';
import { checkPlayable, MAX_CODE_LENGTH, MAX_SEED_LENGTH, MAX_SIDE, MIN_SIDE } from './limits.js';

/** The chance that a dead end is opened, in a maze with loops. */
const BRAID = 0.4;
const OPENED_MAZE_KEYS = 3;

const mode = v.optional(v.picklist(MODES));
const point = v.object({ x: v.number(), y: v.number() });

const generatedSchema = v.object({
  width: v.number(),
  height: v.number(),
  algorithm: v.picklist(algorithms),
  seed: v.string(),
  mode,
  loops: v.optional(v.boolean()),
  farEnds: v.optional(v.boolean()),
  /** The player chose the seed, and so may know the maze. */
  typed: v.optional(v.boolean()),
});

const openedSchema = v.object({
  code: v.pipe(v.string(), v.maxLength(MAX_CODE_LENGTH)),
  mode,
  /** Where the player has moved the ends to. */
  start: v.optional(point),
  goal: v.optional(point),
  /** Names a picture in this browser's album. Elsewhere the maze is drawn from its walls. */
  picture: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH))),
});

export type GeneratedSetup = v.InferOutput<typeof generatedSchema>;
/** A maze from a text or a picture. */
export type OpenedSetup = v.InferOutput<typeof openedSchema>;
export type Setup = GeneratedSetup | OpenedSetup;

/** The initial of each step, as in `rrd`. */
export type Move = string;

export type MazeTable = Table<Setup, Game, Move>;

/** Decoding millions of places takes a noticeable time, so each set-up's code is decoded once. */
const decoded = new WeakMap<OpenedSetup, Maze>();

function mazeInCode(setup: OpenedSetup): Maze {
  const maze = decoded.get(setup) ?? decodeMaze(setup.code);
  checkPlayable(maze);
  decoded.set(setup, maze);
  return maze;
}

/** The set-up for a maze that was just read, and whose code is known. */
export function openedSetup(maze: Maze, setup: OpenedSetup): OpenedSetup {
  decoded.set(setup, maze);
  return setup;
}

/** The same maze with other ends, or in another mode. */
export function changedSetup(setup: OpenedSetup, changes: Partial<OpenedSetup>): OpenedSetup {
  return openedSetup(mazeInCode(setup), { ...setup, ...changes });
}

function openedMaze(setup: OpenedSetup): Maze {
  const maze = moveEnds(mazeInCode(setup), setup);
  if (maze.kind === 'pixels' && (setup.mode ?? 'classic') !== 'classic') {
    const details = { field: 'mode', value: setup.mode, choices: ['classic'] };
    throw new InputError('unknown-choice', 'A maze of pixels has no keys or fog.', details);
  }
  if (setup.mode !== 'keys' || maze.keys.length > 0) return maze;
  return placeKeys(maze, { count: OPENED_MAZE_KEYS, seed: 'keys' });
}

/** Saved games depend on this, so it never changes. */
function keysFor(cells: number): number {
  if (cells > 2500) return 5;
  return cells > 400 ? 4 : Math.min(3, cells - 2);
}

function generatedMaze(setup: GeneratedSetup): Maze {
  const { width, height, algorithm, seed } = setup;
  checkInteger('width', width, MIN_SIDE, MAX_SIDE);
  checkInteger('height', height, MIN_SIDE, MAX_SIDE);
  if (seed.length > MAX_SEED_LENGTH) {
    const details = { field: 'seed', limit: MAX_SEED_LENGTH };
    throw new InputError('long-seed', 'The seed is too long.', details);
  }
  return generateMaze({
    width,
    height,
    algorithm,
    seed,
    braid: setup.loops ? BRAID : 0,
    ends: setup.farEnds ? 'farthest' : 'corners',
    keys: setup.mode === 'keys' ? keysFor(width * height) : 0,
  });
}

export function moveOf(steps: readonly Direction[]): Move {
  return steps.map((direction) => direction.charAt(0)).join('');
}

export function stepsOf(move: Move): Direction[] {
  return Array.from(move).flatMap((initial) => directions['urdl'.indexOf(initial)] ?? []);
}

/** The direction of a step between two places that touch. */
export function directionBetween(from: Point, to: Point): Direction {
  if (from.x !== to.x) return to.x > from.x ? 'right' : 'left';
  return to.y > from.y ? 'down' : 'up';
}

export const rules: Rules<Setup, Game, Move> = {
  setupSchema: v.union([generatedSchema, openedSchema]),
  moveSchema: v.pipe(v.string(), v.regex(/^[urdl]+$/)),
  start(setup) {
    const game = createGame({ maze: 'code' in setup ? openedMaze(setup) : generatedMaze(setup) });
    if (game.status !== 'won') return game;
    throw new InputError('same-ends', 'The start is on the exit.');
  },
  play: (game, move) => play(game, stepsOf(move)),
  phase: ({ status }) => (status === 'won' ? 'over' : status),
  retry: (_, setup) => setup,
  result(_, setup) {
    const category = categoryOf(setup);
    return category === undefined ? undefined : { category, won: true };
  },
};
