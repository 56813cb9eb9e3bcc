import { checkInteger, pointAt, type Point } from '@grid-games/grid-core';
import { carveMaze, checkMazeSetup, type MazeSetup } from './generate.js';
import { CellCarver } from './carver.js';
import { checkArea, type Maze } from '../maze.js';

/** Every step is kept in memory, and nobody can watch more cells than this. */
const MAX_WATCHED_CELLS = 65_536;

/** One thing that a generator did. The types are the methods of a `Carver`. */
export type CarveStep =
  | { readonly type: 'join' | 'split'; readonly from: Point; readonly to: Point }
  | { readonly type: 'visit'; readonly at: Point }
  | { readonly type: 'clear' };

/** A generator at work, for animation. */
export interface Generation {
  /** The maze so far. Unlike any other maze, it changes with each step. */
  readonly maze: Maze;
  /** How many steps there are in all. */
  readonly length: number;
  /** Takes the next step and says what it was. `undefined` means that the maze is finished. */
  step(): CarveStep | undefined;
}

const JOIN = 0;
const SPLIT = 1;
const VISIT = 2;
const CLEAR = 3;

class RecordingCarver extends CellCarver {
  /** Each step is one number, made by `#record`, since a random walk takes millions. */
  readonly steps: number[] = [];

  override join(cell: number, neighbour: number): void {
    super.join(cell, neighbour);
    this.#record(JOIN, cell, neighbour);
  }

  override split(cell: number, neighbour: number): void {
    super.split(cell, neighbour);
    this.#record(SPLIT, cell, neighbour);
  }

  override visit(cell: number): void {
    checkInteger('cell', cell, 0, this.cells.length - 1);
    this.#record(VISIT, cell, 0);
  }

  override clear(): void {
    super.clear();
    this.#record(CLEAR, 0, 0);
  }

  #record(type: number, cell: number, neighbour: number): void {
    this.steps.push((neighbour * MAX_WATCHED_CELLS + cell) * 4 + type);
  }
}

function replay(carver: CellCarver, record: number): CarveStep {
  const type = record % 4;
  const cell = Math.floor(record / 4) % MAX_WATCHED_CELLS;
  const neighbour = Math.floor(record / 4 / MAX_WATCHED_CELLS);
  if (type === VISIT) return { type: 'visit', at: pointAt(carver, cell) };
  if (type === CLEAR) {
    carver.clear();
    return { type: 'clear' };
  }
  const change = type === JOIN ? 'join' : 'split';
  carver[change](cell, neighbour);
  return { type: change, from: pointAt(carver, cell), to: pointAt(carver, neighbour) };
}

/** Makes the same maze as `generateMaze`, a step at a time. */
export function startGeneration(setup: MazeSetup): Generation {
  checkMazeSetup(setup);
  checkArea('setup', setup, MAX_WATCHED_CELLS);
  const recorder = new RecordingCarver(setup);
  const shown = new CellCarver(setup);
  const maze = { ...carveMaze(recorder, setup), cells: shown.cells };
  const { steps } = recorder;
  let taken = 0;
  return {
    maze,
    length: steps.length,
    step: () => (taken < steps.length ? replay(shown, steps[taken++]!) : undefined),
  };
}
