import { indexOf, neighbours, pointAt } from '@grid-games/grid-core';
import { levels } from '@grid-games/minesweeper';
import { compareLoops } from '../../../../tools/growth/timing.js';
import { Knowledge } from '../../src/solver/knowledge.js';

const PASSES = 1000;

/** Why the solver keeps offsets of its own: one look at every cell's neighbours, made both ways. */
export function benchLoops(): void {
  const size = levels.expert;
  const knowledge = new Knowledge(size);
  const { state, steps } = knowledge;
  const cells = new Int16Array(size.width * size.height);
  const points = Array.from(cells, (_, index) => pointAt(size, index));
  const sites = points.map(({ x, y }) => knowledge.siteOf(x, y));
  compareLoops(`${PASSES} passes over the neighbours of each Expert cell`, {
    own() {
      let sum = 0;
      for (let pass = 0; pass < PASSES; pass++) {
        for (const site of sites) for (const step of steps) sum += state[site + step] ?? 0;
      }
      return sum;
    },
    shared() {
      let sum = 0;
      for (let pass = 0; pass < PASSES; pass++) {
        for (const at of points) {
          for (const near of neighbours(size, at, { diagonal: true }))
            sum += cells[indexOf(size, near)] ?? 0;
        }
      }
      return sum;
    },
  });
}
