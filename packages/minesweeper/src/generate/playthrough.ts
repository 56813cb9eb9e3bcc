import type { Point } from '@grid-games/grid-core';
import type { Board } from '../board.js';
import { createPosition, type Position } from '../position.js';
import { constraintsOf, settleCertain } from '../solver/analysis.js';
import type { Budget } from '../solver/budget.js';
import { diagramsOf, countLayouts } from '../solver/layout-counts.js';
import { Knowledge } from '../solver/knowledge.js';
import { harder, provenByNumbers, type Reasoning } from '../solver/reasoning.js';

/** The steps of budget that a pass over a board takes, for each site. */
const PASS_COST = 4;

/** Clears a board by logic alone, always with the easiest reasoning that makes progress. */
export class Playthrough {
  readonly knowledge: Knowledge;
  /** 1 on each site that holds a mine. Deductions never read it. */
  readonly hasMine: Uint8Array;
  readonly start: number;
  /** The hardest reasoning used since the start. */
  hardest: Reasoning = 'single';
  readonly #covered: Position;
  readonly #budget: Budget;
  readonly #scratch: Int32Array;
  /** The mines round each site. */
  readonly #shows: Uint8Array;
  #opened = 0;

  constructor(board: Board, start: Point, budget: Budget) {
    const { width, height, mines } = board;
    this.knowledge = new Knowledge(board);
    const { length } = this.knowledge.state;
    this.hasMine = new Uint8Array(length);
    this.start = this.knowledge.siteOf(start.x, start.y);
    this.#covered = createPosition({ width, height, mines: mines.length });
    this.#budget = budget;
    this.#scratch = new Int32Array(length);
    this.#shows = new Uint8Array(length);
    for (const { x, y } of mines) this.toggle(this.knowledge.siteOf(x, y));
  }

  /** Adds or removes a mine. What is known stays true as long as the site is unknown. */
  toggle(site: number): void {
    const change = this.hasMine[site] === 1 ? -1 : 1;
    this.hasMine[site]! += change;
    for (const step of this.knowledge.steps) {
      this.#shows[site + step]! += change;
      this.knowledge.renumber(site + step, change);
    }
  }

  /** Covers the board, and makes the first click. */
  restart(): void {
    this.knowledge.load(this.#covered).settle(this.start, false);
    this.hardest = 'single';
    this.#opened = 0;
    this.#budget.left -= PASS_COST * this.hasMine.length;
  }

  /** Goes on as far as the reasoning allowed, and the budget, reach. True if the board is clear. */
  advance(allowed: Reasoning): boolean {
    const { knowledge } = this;
    const { safe } = knowledge;
    const safeCount = this.#covered.cells.length - this.#covered.mines;
    for (;;) {
      while (this.#opened < safe.length) {
        const site = safe[this.#opened++]!;
        knowledge.open(site, this.#shows[site]!);
      }
      if (this.#opened === safeCount) return true;
      knowledge.applySingles();
      if (this.#opened < safe.length) continue;
      const used = this.#reasonHarder(allowed);
      if (used === undefined) return false;
      this.hardest = harder(this.hardest, used);
    }
  }

  /** Settles something that no single number proves, and says what that took. */
  #reasonHarder(allowed: Reasoning): Reasoning | undefined {
    const { knowledge } = this;
    if (allowed === 'single') return undefined;
    if (knowledge.applyPair()) return 'pair';
    if (allowed === 'pair') return undefined;

    this.#budget.left -= this.hasMine.length;
    const constraints = constraintsOf(knowledge);
    const [diagrams] = diagramsOf(constraints.clues, this.#scratch, this.#budget);
    const proven = diagrams.flatMap(provenByNumbers);
    for (const [site, isMine] of proven) knowledge.settle(site, isMine);
    if (proven.length > 0) return 'group';
    if (allowed === 'group') return undefined;

    settleCertain(knowledge, countLayouts(constraints, this.#scratch, this.#budget)!);
    return knowledge.unknownCount < constraints.unknownCount ? 'count' : undefined;
  }
}
