import { pathThrough, type ShapedMaze } from '@grid-games/maze/shapes';
import { Line } from './line.js';

/** A line may pass a cell many times, and each is another stop. */
interface Stop {
  readonly cell: number;
}

/** A line through a shaped maze's cells, which is redrawn only from where it differs from the last. */
export class CellLine {
  readonly #line: Line<Stop>;
  readonly #stops: Stop[] = [];

  constructor(group: Element, maze: ShapedMaze) {
    this.#line = new Line(group, (stops) =>
      pathThrough(
        maze,
        stops.map(({ cell }) => cell),
      ),
    );
  }

  draw(cells: readonly number[]): void {
    const stops = this.#stops;
    let kept = 0;
    while (kept < cells.length && stops[kept]?.cell === cells[kept]) kept++;
    stops.length = kept;
    for (const cell of cells.slice(kept)) stops.push({ cell });
    this.#line.draw(stops);
  }
}
