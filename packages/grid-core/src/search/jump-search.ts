import {
  DOWN,
  firstHeading,
  headingOf,
  isDiagonal,
  LEFT,
  RIGHT,
  STEP_X,
  STEP_Y,
  turn,
  UP,
} from './heading.js';
import { Bitboard } from './bitboard.js';
import type { PathBuilder } from './path-builder.js';
import { NONE, type Search, type Strategy } from './search.js';
import { PASSABLE, type Terrain } from './terrain.js';

const EVERY_HEADING = 0b1111_1111;
const STRAIGHT_HEADINGS = 0b0101_0101;

/**
 * Jump-point search (Harabor and Grastien), for boards whose cells all cost the same.
 *
 * Of the many equally short paths, it follows only those that take their leading steps as early as
 * they can: the diagonal ones, or on a four-way board the vertical ones. So it sweeps along a
 * leading heading, jumps to each side from every cell on the way, and queues only
 * the jump points and goals at which those runs end.
 */
export class JumpSearch implements Strategy {
  readonly #rows: Bitboard;
  /** A four-way search walks up and down, and jumps only along rows. */
  readonly #columns: Bitboard | undefined;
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
    this.#rows = new Bitboard(terrain, 'rows');
    this.#columns = terrain.diagonal ? new Bitboard(terrain, 'columns') : undefined;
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

  retrace(builder: PathBuilder, from: number, to: number): void {
    const terrain = this.#terrain;
    const start = terrain.pointAt(from);
    const end = terrain.pointAt(to);
    const [x, y] = [end.x - start.x, end.y - start.y];
    const [across, down] = [Math.abs(x), Math.abs(y)];
    if (terrain.diagonal) {
      builder.extend(headingOf(x, y), Math.min(across, down));
      builder.extend(this.#arrivals[to]!, Math.abs(across - down));
    } else {
      builder.extend(headingOf(0, y), down);
      builder.extend(headingOf(x, 0), across);
    }
  }

  repair(index: number): void {
    const { x, y } = this.#terrain.pointAt(index);
    const isFree = this.#terrain.isPassable(index);
    this.#rows.repair(y, x, isFree);
    this.#columns?.repair(x, y, isFree);
  }

  #expand(index: number): void {
    const { stride, diagonal } = this.#terrain;
    const y = ((index / stride) | 0) - 1;
    const x = index - (y + 1) * stride - 1;
    this.#origin = index;
    for (let headings = this.#successors(index); headings !== 0; headings &= headings - 1) {
      const heading = firstHeading(headings);
      if (isDiagonal(heading)) this.#sweepDiagonal(index, heading, x, y);
      else if (diagonal || STEP_Y[heading] === 0) this.#jump(index, heading, 0, x, y);
      else this.#sweepColumn(index, heading, x, y);
    }
  }

  /** The headings worth taking from a jump point, one bit for each. */
  #successors(index: number): number {
    if (this.#search.cameFrom[index] === index) {
      return this.#terrain.diagonal ? EVERY_HEADING : STRAIGHT_HEADINGS;
    }
    const heading = this.#arrivals[index]!;
    const onward =
      (1 << heading) | this.#forcedTurns(index, heading, -1) | this.#forcedTurns(index, heading, 1);
    if (!isDiagonal(heading)) return onward;
    return onward | (1 << turn(heading, -1)) | (1 << turn(heading, 1));
  }

  /** The turns to one side, -1 or 1, that a wall kept a path from making sooner. */
  #forcedTurns(index: number, heading: number, side: number): number {
    const terrain = this.#terrain;
    const [slight, square] = [turn(heading, side), turn(heading, 2 * side)];
    const wallBehind = !terrain.isPassable(index + terrain.offsets[turn(heading, 3 * side)]!);
    if (isDiagonal(heading)) return wallBehind && terrain.canStep(index, square) ? 1 << square : 0;
    const wallBeside = !terrain.isPassable(index + terrain.offsets[square]!);
    if (terrain.cutsCorners) return wallBeside ? 1 << slight : 0;
    if (wallBeside || !wallBehind) return 0;
    return (1 << square) | (terrain.diagonal ? 1 << slight : 0);
  }

  #sweepColumn(from: number, heading: number, x: number, fromY: number): void {
    const { flags, offsets } = this.#terrain;
    const rows = this.#rows;
    const goalRows = this.#goalRows;
    const offset = offsets[heading]!;
    const stepY = STEP_Y[heading]!;
    let steps = 0;
    for (let index = from, y = fromY; flags[index + offset]! >= PASSABLE;) {
      index += offset;
      y += stepY;
      steps++;
      const inGoalRow = goalRows[y] === 1;
      if (inGoalRow && this.#search.isGoal(index)) {
        this.#relax(index, heading, steps);
        break;
      }
      if (inGoalRow || rows.endsAtJumpPoint(y, x, 1)) this.#jump(index, RIGHT, steps, x, y);
      if (inGoalRow || rows.endsAtJumpPoint(y, x, -1)) this.#jump(index, LEFT, steps, x, y);
    }
    this.#search.spend(steps);
  }

  #sweepDiagonal(from: number, heading: number, fromX: number, fromY: number): void {
    const terrain = this.#terrain;
    const { flags, cutsCorners } = terrain;
    const rows = this.#rows;
    const columns = this.#columns!;
    const stepX = STEP_X[heading]!;
    const stepY = STEP_Y[heading]!;
    const vertical = stepY * terrain.stride;
    let steps = 0;
    for (let index = from, x = fromX, y = fromY; ;) {
      const touched =
        flags[index + stepX]! & flags[index + vertical]! & flags[index + vertical + stepX]!;
      if (touched < PASSABLE && !(cutsCorners && terrain.canStep(index, heading))) break;
      index += vertical + stepX;
      x += stepX;
      y += stepY;
      const length = ++steps * Math.SQRT2;
      const inGoalRow = this.#goalRows[y] === 1;
      if (
        (inGoalRow && this.#search.isGoal(index)) ||
        (cutsCorners && this.#hasForcedTurn(index, heading))
      ) {
        this.#relax(index, heading, length);
        break;
      }
      if (inGoalRow || rows.endsAtJumpPoint(y, x, stepX)) {
        this.#jump(index, stepX > 0 ? RIGHT : LEFT, length, x, y);
      }
      if (this.#goalColumns[x] === 1 || columns.endsAtJumpPoint(x, y, stepY)) {
        this.#jump(index, stepY > 0 ? DOWN : UP, length, x, y);
      }
    }
    this.#search.spend(steps);
  }

  #hasForcedTurn(index: number, heading: number): boolean {
    return (this.#forcedTurns(index, heading, -1) | this.#forcedTurns(index, heading, 1)) !== 0;
  }

  /** Follows a straight run from a cell `length` past the origin, and offers what it ends at. */
  #jump(from: number, heading: number, length: number, x: number, y: number): void {
    const isRow = STEP_Y[heading] === 0;
    const bitboard = isRow ? this.#rows : this.#columns!;
    const way = STEP_X[heading]! + STEP_Y[heading]!;
    const offset = this.#terrain.offsets[heading]!;
    let steps = bitboard.measure(isRow ? y : x, isRow ? x : y, way);
    const mayMeetGoal = isRow ? this.#goalRows[y] : this.#goalColumns[x];
    if (mayMeetGoal) steps = this.#stopAtGoal(from, offset, steps);
    const end = from + steps * offset;
    if (this.#terrain.isPassable(end)) this.#relax(end, heading, length + steps);
  }

  #stopAtGoal(from: number, offset: number, most: number): number {
    let steps = 1;
    while (steps < most && !this.#search.isGoal(from + steps * offset)) steps++;
    return steps;
  }

  #relax(index: number, heading: number, length: number): void {
    const isBest = this.#search.relax(index, this.#origin, length * this.#terrain.cheapest);
    if (isBest) this.#arrivals[index] = heading;
  }
}
