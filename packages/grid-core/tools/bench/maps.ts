/** The benchmark's own maps, made from fixed seeds. */
import {
  contains,
  createGrid,
  createRandom,
  directions,
  entries,
  findRegions,
  gridFromCells,
  indexOf,
  step,
  type Point,
  type Random,
} from '@grid-games/grid-core';
import { passable, type WallMap } from '../moving-ai.js';

export interface Query {
  readonly from: Point;
  readonly to: Point;
}

/** A maze without loops, with corridors one cell wide, dug depth first. `side` is odd. */
export function mazeMap(side: number): WallMap {
  const random = createRandom('maze');
  const cells = new Uint8Array(side * side).fill(1);
  const map = gridFromCells({ width: side, height: side, cells });
  const trail = [{ x: 1, y: 1 }];
  for (let here = trail.at(-1); here; here = trail.at(-1)) {
    const from = here;
    cells[indexOf(map, from)] = 0;
    const way = random.shuffle(directions).find((direction) => {
      const next = step(step(from, direction), direction);
      return contains(map, next) && !passable(map.get(next));
    });
    if (way) {
      cells[indexOf(map, step(from, way))] = 0;
      trail.push(step(step(from, way), way));
    } else {
      trail.pop();
    }
  }
  return map;
}

/** Square rooms, with a door one cell wide in four of every five walls. */
export function roomsMap(side: number, roomSide = 16): WallMap {
  const random = createRandom('rooms');
  const cells = new Uint8Array(side * side);
  for (let y = 0; y < side; y += roomSide) {
    for (let x = 0; x < side; x += roomSide) {
      for (const along of [1, side]) {
        const door = random.fraction() < 0.8 ? 1 + random.below(roomSide - 1) : undefined;
        for (let offset = 0; offset < roomSide; offset++) {
          if (offset !== door) cells[y * side + x + offset * along] = 1;
        }
      }
    }
  }
  return gridFromCells({ width: side, height: side, cells });
}

/** Values from 0 to 1 that change smoothly over about `scale` cells. */
function noise(random: Random, side: number, scale: number): (at: Point) => number {
  const knots = Math.ceil(side / scale) + 1;
  const heights = createGrid({ width: knots, height: knots }, () => random.fraction());
  const blend = (start: number, end: number, part: number): number => start + (end - start) * part;
  return (at) => {
    const [x, y] = [Math.floor(at.x / scale), Math.floor(at.y / scale)];
    const alongRow = (row: number): number =>
      blend(heights.get({ x, y: row }), heights.get({ x: x + 1, y: row }), at.x / scale - x);
    return blend(alongRow(y), alongRow(y + 1), at.y / scale - y);
  };
}

/** Plains, lakes and narrow passes with ragged edges, as in a strategy game. A third is wall. */
export function gameMap(side: number): WallMap {
  const random = createRandom('game');
  const [land, bays, shore] = [
    noise(random, side, 40),
    noise(random, side, 14),
    noise(random, side, 4),
  ];
  return createGrid({ width: side, height: side }, (at) =>
    0.65 * land(at) + 0.27 * bays(at) + 0.08 * shore(at) > 0.57 ? 1 : 0,
  );
}

/** Random pairs of cells in a map's largest region, so that each query has an answer. */
export function randomQueries(map: WallMap, count: number): Query[] {
  const { labels, sizes } = findRegions(map, { passable });
  const largest = sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size), 0));
  if (largest < 0) throw new Error('The map has no open cell.');
  const cells = [...entries(labels)].filter(([, label]) => label === largest).map(([at]) => at);
  const random = createRandom('queries');
  const pick = (): Point => cells[random.below(cells.length)] as Point;
  return Array.from({ length: count }, () => ({ from: pick(), to: pick() }));
}
