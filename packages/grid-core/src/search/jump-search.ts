import { HEADINGS, isDiagonal, STEP_X, STEP_Y, turn } from './heading.js';
import { JumpTable } from './jump-table.js';
import { NONE, type Search } from './search.js';
import type { Terrain } from './terrain.js';

/**
 * Jump-point search (Harabor and Grastien), for boards whose cells all cost the same.
 *
 * Of the many equally short paths, it follows only those that take their leading steps as early as
 * they can: the diagonal ones, or on a four-way board the vertical ones. So it sweeps along a
 * leading heading, casts a straight run to each side from every cell on the way, and queues only
 * the jump points and goals at which those runs end.
 */
export class JumpSearch {
  readonly table: JumpTable;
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
    this.table = new JumpTable(terrain);
    this.#search = search;
    this.#terrain = terrain;
    this.#arrivals = new Uint8Array(terrain.flags.length);
    this.#goalRows = new Uint8Array(terrain.height);
    this.#goalColumns = new Uint8Array(terrain.width);
  }

  /** Runs a search that has begun, and gives the goal that it reaches, or {@link NONE}. */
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

  #expand(index: number): void {
    const { stride, diagonal } = this.#terrain;
    const y = ((index / stride) | 0) - 1;
    const x = index - (y + 1) * stride - 1;
    const cost = this.#search.costs[index]!;
    this.#origin = index;
    for (let headings = this.#onward(index); headings !== 0; headings &= headings - 1) {
      const heading = 31 - Math.clz32(headings & -headings);
      const leads = diagonal ? isDiagonal(heading) : STEP_X[heading] === 0;
      if (leads) this.#sweep(index, heading, x, y);
      else this.#cast(index, heading, cost, this.#mayMeetGoal(heading, x, y));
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
    const search = this.#search;
    const left = turn(heading, terrain.diagonal ? -1 : -2);
    const right = turn(heading, terrain.diagonal ? 1 : 2);
    const offset = terrain.offsets[heading]!;
    const stepCost = terrain.cheapest * (terrain.diagonal ? Math.SQRT2 : 1);
    let cost = search.costs[from]!;
    let steps = 0;
    for (let index = from, x = fromX, y = fromY; terrain.canStep(index, heading); steps++) {
      index += offset;
      x += STEP_X[heading]!;
      y += STEP_Y[heading]!;
      cost += stepCost;
      if (search.isGoal(index) || (terrain.cutsCorners && this.#mustTurn(index, heading))) {
        this.#offer(index, heading, cost);
        break;
      }
      this.#cast(index, left, cost, this.#mayMeetGoal(left, x, y));
      this.#cast(index, right, cost, this.#mayMeetGoal(right, x, y));
    }
    search.spend(steps);
  }

  #mustTurn(index: number, heading: number): boolean {
    return (this.#turns(index, heading, -1) | this.#turns(index, heading, 1)) !== 0;
  }

  #mayMeetGoal(heading: number, x: number, y: number): boolean {
    return (heading & 2 ? this.#goalRows[y] : this.#goalColumns[x]) === 1;
  }

  /** Follows a straight run, and offers the goal or jump point at its end. */
  #cast(from: number, heading: number, cost: number, mayMeetGoal: boolean): void {
    let run = this.table.run(from, heading);
    if (mayMeetGoal) run = this.#stopAtGoal(from, heading, run);
    if (run <= 0) return;
    const { offsets, cheapest } = this.#terrain;
    this.#offer(from + run * offsets[heading]!, heading, cost + run * cheapest);
  }

  #stopAtGoal(from: number, heading: number, run: number): number {
    const offset = this.#terrain.offsets[heading]!;
    for (let steps = 1; steps <= Math.abs(run); steps++) {
      if (this.#search.isGoal(from + steps * offset)) return steps;
    }
    return run;
  }

  #offer(index: number, heading: number, cost: number): void {
    if (this.#search.reach(index, this.#origin, cost)) this.#arrivals[index] = heading;
  }
}
