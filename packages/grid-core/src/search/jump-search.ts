import { firstHeading, headingOf, HEADINGS, isDiagonal, STEP_X, STEP_Y, turn } from './heading.js';
import { JumpTable } from './jump-table.js';
import type { Route } from './route.js';
import { NONE, type Search } from './search.js';
import type { Strategy } from './strategy.js';
import { PASSABLE, type Terrain } from './terrain.js';

/**
 * Jump-point search (Harabor and Grastien), for boards whose cells all cost the same.
 *
 * Of the many equally short paths, it follows only those that take their leading steps as early as
 * they can: the diagonal ones, or on a four-way board the vertical ones. So it sweeps along a
 * leading heading, casts a straight run to each side from every cell on the way, and queues only
 * the jump points and goals at which those runs end.
 */
export class JumpSearch implements Strategy {
  readonly #table: JumpTable;
  readonly #search: Search;
  readonly #terrain: Terrain;
  /** The heading in which each jump point was entered. */
  readonly #arrivals: Uint8Array;
  /** Which rows and columns hold a goal. A run along any other need not look for one. */
  readonly #goalRows: Uint8Array;
  readonly #goalColumns: Uint8Array;
  /** The jump point that is being visited. */
  #origin = NONE;

  constructor(search: Search) {
    const { terrain } = search;
    this.#table = new JumpTable(terrain);
    this.#search = search;
    this.#terrain = terrain;
    this.#arrivals = new Uint8Array(terrain.flags.length);
    this.#goalRows = new Uint8Array(terrain.height);
    this.#goalColumns = new Uint8Array(terrain.width);
  }

  run(): number {
    const search = this.#search;
    this.#goalRows.fill(0);
    this.#goalColumns.fill(0);
    for (const { x, y } of search.goals) this.#goalColumns[x] = this.#goalRows[y] = 1;
    for (;;) {
      const index = search.visit();
      if (index === NONE || search.isGoal(index)) return index;
      this.#expand(index);
    }
  }

  retrace(route: Route, from: number, to: number): void {
    const terrain = this.#terrain;
    const start = terrain.pointAt(from);
    const end = terrain.pointAt(to);
    const [x, y] = [end.x - start.x, end.y - start.y];
    const [across, down] = [Math.abs(x), Math.abs(y)];
    if (terrain.diagonal) {
      route.extend(headingOf(x, y), Math.min(across, down));
      route.extend(this.#arrivals[to]!, Math.abs(across - down));
    } else {
      route.extend(headingOf(0, y), down);
      route.extend(headingOf(x, 0), across);
    }
  }

  repair(index: number): void {
    this.#table.repair(index);
  }

  #expand(index: number): void {
    const { stride, diagonal } = this.#terrain;
    const y = ((index / stride) | 0) - 1;
    const x = index - (y + 1) * stride - 1;
    this.#origin = index;
    for (let headings = this.#onward(index); headings !== 0; headings &= headings - 1) {
      const heading = firstHeading(headings);
      const leads = diagonal ? isDiagonal(heading) : STEP_X[heading] === 0;
      if (leads) this.#sweep(index, heading, x, y);
      else this.#cast(index, heading, 0, x, y);
    }
  }

  /** The headings worth taking from a jump point, one bit for each. */
  #onward(index: number): number {
    const terrain = this.#terrain;
    if (this.#search.cameFrom[index] === index) {
      return terrain.diagonal ? (1 << HEADINGS) - 1 : 0b01010101;
    }
    const heading = this.#arrivals[index]!;
    const onward =
      (1 << heading) | this.#turns(index, heading, -1) | this.#turns(index, heading, 1);
    if (!isDiagonal(heading)) return onward;
    return onward | (1 << turn(heading, -1)) | (1 << turn(heading, 1));
  }

  /** The turns to one side, -1 or 1, that a wall kept a path from making sooner. */
  #turns(index: number, heading: number, side: number): number {
    const terrain = this.#terrain;
    const [slight, square] = [turn(heading, side), turn(heading, 2 * side)];
    const wallBehind = !terrain.isPassable(index + terrain.offsets[turn(heading, 3 * side)]!);
    if (isDiagonal(heading)) return wallBehind && terrain.canStep(index, square) ? 1 << square : 0;
    const wallBeside = !terrain.isPassable(index + terrain.offsets[square]!);
    if (terrain.cutsCorners) return wallBeside ? 1 << slight : 0;
    if (wallBeside || !wallBehind) return 0;
    return (1 << square) | (terrain.diagonal ? 1 << slight : 0);
  }

  #sweep(from: number, heading: number, fromX: number, fromY: number): void {
    const terrain = this.#terrain;
    const table = this.#table;
    const goalRows = this.#goalRows;
    const goalColumns = this.#goalColumns;
    const { diagonal, cutsCorners, flags } = terrain;
    const left = turn(heading, diagonal ? -1 : -2);
    const right = turn(heading, diagonal ? 1 : 2);
    const offset = terrain.offsets[heading]!;
    const stepX = STEP_X[heading]!;
    const stepY = STEP_Y[heading]!;
    let leftRun = table.run(from, left);
    let rightRun = table.run(from, right);
    let steps = 0;
    for (let index = from, x = fromX, y = fromY; flags[index + offset]! >= PASSABLE;) {
      // A run of 0 has a wall as its first cell, which a diagonal step would brush.
      const brushesWall = diagonal && (leftRun === 0 || rightRun === 0);
      if (brushesWall && !(cutsCorners && terrain.canStep(index, heading))) break;
      index += offset;
      x += stepX;
      y += stepY;
      steps++;
      leftRun = table.run(index, left);
      rightRun = table.run(index, right);
      const inLine = goalRows[y] === 1 || (diagonal && goalColumns[x] === 1);
      if (!inLine && !cutsCorners && leftRun <= 0 && rightRun <= 0) continue;
      const length = diagonal ? steps * Math.SQRT2 : steps;
      if (
        (inLine && this.#search.isGoal(index)) ||
        (cutsCorners && this.#mustTurn(index, heading))
      ) {
        this.#offer(index, heading, length);
        break;
      }
      if (inLine || leftRun > 0) this.#cast(index, left, length, x, y);
      if (inLine || rightRun > 0) this.#cast(index, right, length, x, y);
    }
    this.#search.spend(steps);
  }

  #mustTurn(index: number, heading: number): boolean {
    return (this.#turns(index, heading, -1) | this.#turns(index, heading, 1)) !== 0;
  }

  /** Follows a straight run from a cell `length` past the origin, and offers what it ends at. */
  #cast(from: number, heading: number, length: number, x: number, y: number): void {
    let run = this.#table.run(from, heading);
    const mayMeetGoal = STEP_Y[heading] === 0 ? this.#goalRows[y] : this.#goalColumns[x];
    if (mayMeetGoal) run = this.#stopAtGoal(from, heading, run);
    if (run > 0) this.#offer(from + run * this.#terrain.offsets[heading]!, heading, length + run);
  }

  #stopAtGoal(from: number, heading: number, run: number): number {
    const offset = this.#terrain.offsets[heading]!;
    for (let steps = 1; steps <= Math.abs(run); steps++) {
      if (this.#search.isGoal(from + steps * offset)) return steps;
    }
    return run;
  }

  #offer(index: number, heading: number, length: number): void {
    if (this.#search.reach(index, this.#origin, length * this.#terrain.cheapest))
      this.#arrivals[index] = heading;
  }
}
