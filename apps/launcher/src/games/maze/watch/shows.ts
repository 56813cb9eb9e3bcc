/** What there is to watch: a generator carving, and a search spreading. */
import type { Point, Size } from '@grid-games/grid-core';
import { searchMaze, startGeneration, type Algorithm, type Maze } from '@grid-games/maze';
import { randomSeed } from '../../../core/random-seed.js';
import type { Sketch } from '../board/marks.js';
import { Wash } from '../board/wash.js';
import { text } from '../messages/index.js';
import type { GeneratedSetup } from '../rules.js';

/** How many of the latest places stand out from those that are done. */
const HEAD_LENGTH = 5;
const [UNTOUCHED, DONE, HEAD] = [0, 1, 2];
const HEAD_COLOUR = 'var(--maze-player)';

export type Search = 'bfs' | 'astar';

export interface Show {
  readonly maze: Maze;
  /** About how many steps there are, which sets the pace. */
  readonly length: number;
  /** The game on the maze that is being made, if one is. */
  readonly setup?: GeneratedSetup;
  /** Takes a step, and says whether there was one left. */
  step(): boolean;
  sketch(isOver: boolean): Sketch;
  caption(isOver: boolean, steps: number): string;
}

/** Lights up the latest places. `settled` gives the level that a place falls back to. */
function headOn(wash: Wash, settled: (at: Point) => number): (at: Point | undefined) => void {
  const head: Point[] = [];
  return (at) => {
    if (at) head.push(at);
    for (const old of head.splice(0, at ? head.length - HEAD_LENGTH : head.length))
      wash.set(old, settled(old));
    if (at) wash.set(at, HEAD);
  };
}

export function carving({ width, height }: Size, algorithm: Algorithm): Show {
  const setup = { width, height, algorithm, seed: randomSeed() };
  const generation = startGeneration(setup);
  const { maze, length } = generation;
  const wash = new Wash(maze, ['var(--maze-mist)', 'transparent', HEAD_COLOUR]);
  const carved = new Uint8Array(width * height);
  const lead = headOn(wash, ({ x, y }) => carved[y * width + x] ?? UNTOUCHED);
  const carve = (at: Point): void => {
    carved[at.y * width + at.x] = DONE;
    if (wash.levelAt(at) === UNTOUCHED) wash.set(at, DONE);
  };
  return {
    maze,
    length,
    setup,
    step() {
      const step = generation.step();
      if (step === undefined) lead(undefined);
      else if (step.type === 'visit') lead(step.at);
      else if (step.type === 'clear') {
        for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) carve({ x, y });
      } else {
        carve(step.from);
        carve(step.to);
        lead(step.to);
      }
      return step !== undefined;
    },
    sketch: (isOver) => (isOver ? {} : { wash, carving: true }),
    caption: (isOver, steps) =>
      isOver ? text.carved(text.generators[algorithm], steps) : text.generatorHints[algorithm],
  };
}

export function searching(maze: Maze, algorithm: Search): Show {
  const search = searchMaze(maze, { algorithm });
  const visited = 'color-mix(in srgb, var(--maze-route) 32%, transparent)';
  const wash = new Wash(maze, ['transparent', visited, HEAD_COLOUR]);
  const lead = headOn(wash, () => DONE);
  let route: readonly Point[] | undefined;
  return {
    maze,
    length: maze.cells.length,
    step() {
      const { done, value } = search.next();
      lead(done ? undefined : value);
      if (done) route = value?.points;
      return !done;
    },
    sketch: () => ({ wash, route }),
    caption(isOver, steps) {
      if (!isOver) return text.searchHints[algorithm];
      const name = text.searches[algorithm];
      return route ? text.found(name, steps, route.length - 1) : text.foundNone(name, steps);
    },
  };
}
