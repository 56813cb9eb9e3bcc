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
import {
  Edits,
  icons,
  job,
  percentOf,
  Settings,
  signal,
  v,
  watch,
  type Action,
  type Description,
  type Job,
  type Readout,
  type Status,
  type Steps,
} from '../../../kit/index.js';
import type { Intent } from '../board/input.js';
import { cellHolding, placeOf } from '../board/orientation.js';
import { marksOn, type ViewModel } from '../board/view-model.js';
import { errorText, text } from '../messages/index.js';
import { checkShowable } from '../model/playable-size.js';
import type { Solver } from '../worker/client.js';
import type { Findings } from '../worker/solver.worker.js';
import type { Remark } from './proof-remarks.js';
import { bestMoveRemark } from './remarks.js';
import { lines, type MinesweeperScene } from './scene.js';

/** The position is stored apart from the game, and outlives it. */
const storedAnalysis = new Settings('minesweeper:analysis', {
  position: v.fallback(v.string(), ''),
});

export function lastPosition(): Position {
  try {
    const position = parsePosition(storedAnalysis.values.position);
    checkShowable(position);
    return position;
  } catch {
    return createPosition(levels.beginner);
  }
}

/** A position to edit freely, with its odds and its best move. */
export class AnalysisScene implements MinesweeperScene {
  /** What a click puts on a cell. */
  readonly brush = signal<PositionCell>(1);
  readonly position: Edits<Position>;
  readonly isHarmless = true;
  readonly #opened: Position;
  readonly #findings: Job<Findings>;

  constructor(opened: Position, solver: Solver, lifetime: AbortSignal) {
    const position = (): Position => this.position.value;
    this.position = new Edits(opened);
    this.#opened = opened;
    this.#findings = job(solver, position, (calls, edited) => calls.analyse(edited), { lifetime });
    watch(
      position,
      (edited) => storedAnalysis.change({ position: formatPosition(edited) }),
      lifetime,
    );
  }

  get steps(): Steps {
    return this.position;
  }

  view(): ViewModel {
    const face = this.position.value;
    const { result, previous } = this.#findings.value;
    const { odds } = result ?? previous ?? {};
    const { marks } = this.#remark();
    // Once editing starts, the view and the cursor stay where the player has them.
    const focus = face === this.#opened ? marks[0]?.at : undefined;
    return { face, odds: odds?.length === face.cells.length ? odds : undefined, marks, focus };
  }

  description(): Description {
    const { width, height } = this.position.value;
    return { title: text.analysis.title, details: [`${width} × ${height}`] };
  }

  readouts(): Readout[] {
    return [{ icon: icons.flag, label: text.mines, value: String(this.position.value.mines) }];
  }

  status(): Status {
    const tone = this.#findings.value.status === 'failed' ? 'loss' : undefined;
    return { message: this.#remark().sentence, tone };
  }

  actions(): Action[] {
    return [];
  }

  mouse(input: MouseInput): void {
    if (input.type !== 'press') return;
    const at = cellHolding(input.at);
    if (contains(this.position.value, at)) this.act(input.button === 'right' ? 'mark' : 'open', at);
  }

  /** Putting on a cell what it already has covers it again. */
  act(intent: Intent, at: Point): void {
    const cell = intent === 'mark' || intent === 'hold' ? 'flag' : this.brush.value;
    this.#put(cellAt(this.position.value, at) === cell ? 'covered' : cell, at);
  }

  type(key: string, at: Point): boolean {
    const covers = key === 'delete' || key === 'backspace';
    if (!covers && !/^[0-8]$/.test(key)) return false;
    this.#put(covers ? 'covered' : Number(key), at);
    return true;
  }

  #put(cell: PositionCell, at: Point): void {
    this.position.value = withCell(this.position.value, at, cell);
  }

  #remark(): Remark {
    const { result, error } = this.#findings.value;
    if (error) {
      const points = error instanceof GridGamesError ? error.details.points : undefined;
      return { sentence: errorText(error), marks: marksOn(points ?? [], 'conflict') };
    }
    if (result === undefined) return { sentence: text.coach.thinking, marks: [] };
    const { best, exact } = result;
    if (best === undefined) return { sentence: text.errors['nothing-to-open']({}), marks: [] };
    const { sentence, marks } = bestMoveRemark(best, placeOf(this.position.value, best.at));
    const outlook = best.winChance !== undefined && text.coach.winChance(percentOf(best.winChance));
    return { sentence: lines(sentence, outlook, !exact && text.analysis.estimates), marks };
  }
}
