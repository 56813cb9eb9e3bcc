import { contains, GridGamesError, type Point } from '@grid-games/grid-core';
import {
  cellAt,
  createPosition,
  formatPosition,
  levels,
  parsePosition,
  withCell,
  type MouseInput,
  type Position,
  type PositionCell,
} from '@grid-games/minesweeper';
import * as v from 'valibot';
import type { Action, Status } from '../../../kit/contract.js';
import { errorText } from '../../../kit/errors.js';
import { Settings } from '../../../platform/storage/settings.js';
import { marksOn, percentOf, type Picture } from '../board/picture.js';
import { bestMoveRemark, type Remark } from '../coach/remarks.js';
import type { Place } from '../messages/en.js';
import { text } from '../messages/index.js';
import { checkShowable } from '../playable-size.js';
import { lines, minesReadout, type Intent, type Scene } from '../scene.js';
import { Inquiry, type Reply, type Solver } from '../solver.js';
import type { Findings } from '../solver.worker.js';

/** The position is stored apart from the game, and outlives it. */
const stored = new Settings('minesweeper:analysis', { position: v.fallback(v.string(), '') });

export function lastPosition(): Position {
  try {
    const position = parsePosition(stored.values.position);
    checkShowable(position);
    return position;
  } catch {
    return createPosition(levels.beginner);
  }
}

interface AnalysisOptions {
  readonly solver: Solver;
  readonly placeOf: (at: Point) => Place;
  readonly redraw: () => void;
  /** What stands in the main row. */
  readonly actions: readonly Action[];
}

/** A position to edit freely, with its odds and its best move. */
export class AnalysisScene implements Scene {
  /** What a click puts on a cell. */
  brush: PositionCell = 1;
  readonly #options: AnalysisOptions;
  readonly #findings: Inquiry<Findings>;
  readonly #opened: Position;
  #position: Position;
  #lastOdds: Float64Array | undefined;

  constructor(position: Position, options: AnalysisOptions) {
    this.#options = options;
    this.#position = position;
    this.#opened = position;
    this.#findings = new Inquiry(options.solver, options.redraw);
    stored.change({ position: formatPosition(position) });
  }

  get position(): Position {
    return this.#position;
  }

  edit(position: Position): void {
    if (position.width !== this.#position.width) this.#lastOdds = undefined;
    this.#position = position;
    stored.change({ position: formatPosition(position) });
    this.#options.redraw();
  }

  picture(): Picture {
    const { answer, error } = this.#reply();
    // The last odds stay up while the next are worked out, so that the board does not flicker.
    if (answer ?? error) this.#lastOdds = answer?.odds;
    const { marks } = this.#remark();
    // Once editing starts, the view and the cursor stay where the player has them.
    const focus = this.#position === this.#opened ? marks[0]?.at : undefined;
    return { face: this.#position, odds: this.#lastOdds, marks, focus };
  }

  status(): Status {
    const { error } = this.#reply();
    return {
      readouts: [{ ...minesReadout(this.#position.mines), label: text.mines }],
      message: this.#remark().sentence,
      tone: error ? 'loss' : undefined,
    };
  }

  actions(): readonly Action[] {
    return this.#options.actions;
  }

  mouse(input: MouseInput): void {
    if (input.type !== 'press') return;
    const at = { x: Math.floor(input.at.x), y: Math.floor(input.at.y) };
    if (contains(this.#position, at)) this.act(input.button === 'right' ? 'mark' : 'open', at);
  }

  /** Putting on a cell what it already has covers it again. */
  act(intent: Intent, at: Point): void {
    const cell = intent === 'mark' || intent === 'hold' ? 'flag' : this.brush;
    this.edit(withCell(this.#position, at, cellAt(this.#position, at) === cell ? 'covered' : cell));
  }

  key(key: string, cursor: Point): boolean {
    const covers = key === 'delete' || key === 'backspace';
    if (!covers && !/^[0-8]$/.test(key)) return false;
    this.edit(withCell(this.#position, cursor, covers ? 'covered' : Number(key)));
    return true;
  }

  #reply(): Reply<Findings> {
    const position = this.#position;
    return this.#findings.about(position, () => (api) => api.analyse(position));
  }

  #remark(): Remark {
    const { answer, error } = this.#reply();
    if (error) {
      const points = error instanceof GridGamesError ? error.details.points : undefined;
      return { sentence: errorText(error, text.errors), marks: marksOn(points ?? [], 'conflict') };
    }
    if (answer === undefined) return { sentence: text.coach.thinking, marks: [] };
    const { best, exact } = answer;
    if (best === undefined) return { sentence: text.errors['nothing-to-open']({}), marks: [] };
    const { sentence, marks } = bestMoveRemark(best, this.#options.placeOf(best.at));
    const outlook = best.winChance !== undefined && text.coach.winChance(percentOf(best.winChance));
    return { sentence: lines(sentence, outlook, !exact && text.analysis.estimates), marks };
  }
}
