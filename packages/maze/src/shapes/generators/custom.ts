import { InputError, type Random } from '@grid-games/grid-core';
import { notNeighbours } from '../../errors.js';
import { cellsBeyond, search, sideFacing } from '../graph.js';
import { NONE } from '../lattices/lattice.js';
import { checkCell } from '../maze.js';
import type { GraphCarver } from './carver.js';

/** What a generator of your own works on: cells, named by index, that start with all their walls. */
export interface ShapedCarver {
  /** How many cells there are. */
  readonly count: number;
  /** The cells that a cell can be joined to. */
  neighboursOf(cell: number): number[];
  /** Takes away the wall between two neighbours. */
  join(cell: number, neighbour: number): void;
}

/** An algorithm that makes mazes of any shape. It must connect every cell. */
export type ShapedGenerator = (carver: ShapedCarver, random: Random) => void;

export function runGenerator(generator: ShapedGenerator, carver: GraphCarver): void {
  const { graph, count } = carver;
  const checked: ShapedCarver = {
    count,
    neighboursOf(cell) {
      checkCell('cell', cell, graph);
      return cellsBeyond(graph, cell, graph.sides[cell]!);
    },
    join(cell, neighbour) {
      checkCell('cell', cell, graph);
      checkCell('neighbour', neighbour, graph);
      const side = sideFacing(graph, cell, neighbour);
      if (side === NONE) throw notNeighbours('cell', cell, neighbour);
      carver.join(cell, side);
    },
  };
  generator(checked, carver.random);

  const { order, steps } = search(graph, [0]);
  if (order.length === count) return;
  const value = count - order.length;
  const message = `The generator left ${value} of ${count} cells unreached from cell 0, such as cell ${steps.indexOf(NONE)}.`;
  throw new InputError('unreached-cells', message, { field: 'algorithm', value, limit: count });
}
