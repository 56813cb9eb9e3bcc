import { checkChoice, checkInteger, checkObject } from '../checks.js';
import { InputError } from '../errors.js';
import type { Grid } from '../grid.js';
import { listPoints, type Path, type PathOptions } from '../path.js';
import type { Point } from '../geometry.js';
import { checkPoint } from '../point.js';
import { nearestCell } from './nearest.js';
import { NONE, Search, type Query, type Strategy } from './search.js';
import { chooseStrategy } from './strategy.js';
import { Terrain } from './terrain.js';
import { tracePath } from './trace.js';

/** How hard a search may work. */
export interface FindOptions {
  /**
   * How many cells the search may visit before it throws a `BudgetError` with the code
   * `'work-limit'`. Cells that it jumps over are not visited. By default there is no limit.
   */
  readonly maxVisits?: number;
}

/** Which search to show. */
export interface StepOptions extends FindOptions {
  /**
   * `'astar'`, the default, heads for the goal. `'bfs'` spreads evenly, cheapest cell first: where
   * steps differ in cost, that is Dijkstra's algorithm. Both end in a cheapest path.
   */
  readonly algorithm?: 'astar' | 'bfs';
}

/**
 * How near a walk can get. The two outcomes share no field but `reached`, so that a path that stops
 * short cannot be taken for one that arrives.
 */
export type Approach =
  | { readonly reached: true; readonly path: Path }
  | { readonly reached: false; readonly nearest: Path };

/** Answers any number of queries about one board. */
export interface Pathfinder<Cell> {
  /**
   * A cheapest path to a goal, or to the nearest of several. `undefined` means that there is none,
   * as when an end is not passable.
   */
  find(from: Point, to: Point | readonly Point[], options?: FindOptions): Path | undefined;
  /**
   * Like {@link find}, but if every goal is shut off or in a wall, goes to the reachable cell that
   * is nearest to one, as if there were no walls between. `undefined` means that `from` is not
   * passable, or that the list of goals is empty.
   */
  approach(from: Point, to: Point | readonly Point[], options?: FindOptions): Approach | undefined;
  /**
   * A search that moves one cell at a time, for animation. It yields each cell as it is visited,
   * and returns the path, or `undefined` if there is none. Several can be under way at once.
   * After an {@link update} that changes the board, its next step throws `'board-changed'`.
   */
  steps(
    from: Point,
    to: Point | readonly Point[],
    options?: StepOptions,
  ): Generator<Point, Path | undefined, void>;
  /** Gives a cell a new value in every later search. The grid itself is left as it is. */
  update(at: Point, cell: Cell): void;
}

/**
 * After one update for this many cells, a board may be of another kind than its strategy was chosen
 * for. To choose and build afresh then adds little to each update.
 */
const CELLS_PER_REPAIR = 16;

class TerrainPathfinder<Cell> implements Pathfinder<Cell> {
  readonly #terrain: Terrain<Cell>;
  readonly #search: Search;
  #strategy: Strategy | undefined;
  #repairs = 0;

  constructor(terrain: Terrain<Cell>) {
    this.#terrain = terrain;
    this.#search = new Search(terrain);
    // Now and not at the first query, which may have to fit into a frame.
    this.#prepare();
  }

  find(from: Point, to: Point | readonly Point[], options: FindOptions = {}): Path | undefined {
    return this.#find(this.#query(from, to, options));
  }

  approach(
    from: Point,
    to: Point | readonly Point[],
    options: FindOptions = {},
  ): Approach | undefined {
    const query = this.#query(from, to, options);
    if (query.goals.length === 0) return undefined;
    const path = this.#find(query);
    if (path) return { reached: true, path };
    const search = this.#search;
    const { visits } = search;
    search.begin({ ...query, informed: false });
    search.spend(visits);
    const end = nearestCell(search, query.goals);
    return end === NONE ? undefined : { reached: false, nearest: tracePath(search, end) };
  }

  steps(
    from: Point,
    to: Point | readonly Point[],
    options: StepOptions = {},
  ): Generator<Point, Path | undefined, void> {
    const query = this.#query(from, to, options);
    const { algorithm = 'astar' } = options;
    checkChoice('algorithm', algorithm, ['astar', 'bfs']);
    const search = new Search(this.#terrain);
    search.begin({ ...query, informed: algorithm === 'astar' });
    return stepThrough(search, this.#terrain.version);
  }

  update(at: Point, cell: Cell): void {
    checkPoint('at', at, this.#terrain);
    const index = this.#terrain.indexOf(at);
    this.#terrain.update(index, cell);
    if (++this.#repairs * CELLS_PER_REPAIR > this.#terrain.flags.length) this.#strategy = undefined;
    this.#strategy?.repair(index);
  }

  #find(query: Query): Path | undefined {
    const search = this.#search;
    search.begin(query);
    const runner = this.#prepare() ?? search;
    const goal = runner.run();
    return goal === NONE ? undefined : tracePath(search, goal, { runner });
  }

  /** The strategy for the board as it now is, if there is one. */
  #prepare(): Strategy | undefined {
    if (!this.#terrain.isUniform || this.#terrain.hasSides) return undefined;
    if (!this.#strategy) this.#repairs = 0;
    return (this.#strategy ??= chooseStrategy(this.#search));
  }

  #query(from: Point, to: Point | readonly Point[], options: FindOptions): Query {
    checkPoint('from', from, this.#terrain);
    const goals = listPoints('to', to, this.#terrain);
    checkObject('options', options);
    const { maxVisits = Infinity } = options;
    if (maxVisits !== Infinity) checkInteger('maxVisits', maxVisits, 0, Number.MAX_SAFE_INTEGER);
    return { starts: [from], goals, informed: true, maxVisits };
  }
}

function* stepThrough(search: Search, version: number): Generator<Point, Path | undefined, void> {
  const { terrain } = search;
  const checkUnchanged = (): void => {
    if (terrain.version === version) return;
    throw new InputError('board-changed', 'The board changed during this search. Start another.');
  };
  checkUnchanged();
  for (let index = search.visit(); index !== NONE; index = search.visit()) {
    yield terrain.pointAt(index);
    checkUnchanged();
    if (search.isGoal(index)) return tracePath(search, index, { straighten: false });
    search.expand(index);
  }
  return undefined;
}

/**
 * Reads a board once, for any number of searches. It never changes the grid, and hears of a change
 * to it only through {@link Pathfinder.update}.
 */
export function createPathfinder<Cell>(
  grid: Grid<Cell>,
  options: PathOptions<Cell>,
): Pathfinder<Cell> {
  return new TerrainPathfinder(new Terrain(grid, options));
}
