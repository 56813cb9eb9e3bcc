import {
  carvingOrderOf,
  shapedDistances,
  solveShapedMaze,
  type ShapedMaze,
} from '@grid-games/maze/shapes';
import { Overlay } from '../board/overlay.js';
import { text } from '../messages/index.js';
import { recipeOf } from '../model/shaped-maze.js';
import type { ShapedSetup } from '../model/shaped-setup.js';
import { stepsReadout } from './scene.js';
import {
  CARVING_COLOURS,
  DONE,
  HEAD,
  HEAD_LENGTH,
  searching,
  UNTOUCHED,
  type Show,
} from './shows.js';

/** The game's own maze, uncovered in the order in which its generator reached the cells. */
export function shapedCarving(setup: ShapedSetup, maze: ShapedMaze): Show<number> {
  const order = carvingOrderOf(recipeOf(setup));
  const overlay = new Overlay(maze.cells.length, CARVING_COLOURS, true);
  const [goesOn = '', startsElsewhere = goesOn] = text.joins[setup.algorithm];
  let shown = 0;
  return {
    length: order.length,
    caption: text.generatorHints[setup.algorithm],
    outcome: text.carved(text.generators[setup.algorithm], order.length),
    momentAt(step) {
      const head = step < order.length ? step - HEAD_LENGTH : step;
      const from = Math.max(0, Math.min(step, shown) - HEAD_LENGTH);
      for (let turn = from; turn < Math.max(step, shown); turn++)
        overlay.set(order[turn] ?? 0, turn < head ? DONE : turn < step ? HEAD : UNTOUCHED);
      shown = step;
      const [last = -1, cell = -1] = order.slice(Math.max(0, step - 2), step);
      const doing =
        step < 2 || maze.cells[cell]?.passages.includes(last) ? goesOn : startsElsewhere;
      return { view: { overlay }, doing, counts: [stepsReadout(step)] };
    },
  };
}

export function shapedSearch(maze: ShapedMaze): Show<number> {
  const steps = shapedDistances(maze);
  const stepsTo = (cell: number): number => steps[cell] ?? 0;
  const nearestFirst = Int32Array.from(steps.keys()).sort(
    (one, other) => stepsTo(one) - stepsTo(other),
  );
  const visited = nearestFirst.slice(0, nearestFirst.indexOf(maze.goal) + 1);
  const route = solveShapedMaze(maze, { keys: [] });
  return searching(maze, [{ search: 'bfs', visited, distances: visited.map(stepsTo), route }]);
}
