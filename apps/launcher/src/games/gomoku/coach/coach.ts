import type { Computer } from '../computer.js';
import type { GomokuTable } from '../rules.js';
import { Thinker } from '../thinker.js';
import { Analysis } from './analysis.js';
import { Hint } from './hint.js';
import { Preview } from './preview.js';
import { Reviewer } from './reviewer.js';

/** The help that a player can ask for. It has a worker of its own, so it never holds up a reply. */
export class Coach {
  readonly hint: Hint;
  readonly analysis: Analysis;
  readonly reviewer: Reviewer;
  readonly preview: Preview;
  readonly #table: GomokuTable;
  readonly #computer: Computer;
  #node: number;

  constructor(table: GomokuTable, computer: Computer) {
    const thinker = new Thinker(table);
    this.hint = new Hint(table, thinker);
    this.analysis = new Analysis(table, thinker);
    this.reviewer = new Reviewer(table, thinker);
    this.preview = new Preview(table);
    this.#table = table;
    this.#computer = computer;
    this.#node = table.session.log.cursor;
  }

  /** Drops whatever was about another position. */
  follow(): void {
    const { cursor } = this.#table.session.log;
    if (cursor !== this.#node) {
      this.#node = cursor;
      this.hint.forget();
      this.analysis.forget();
      this.preview.close();
    }
    this.analysis.resume();
  }

  backToGame(): void {
    this.preview.close();
    this.#table.redraw();
  }

  /** Takes the game up again at a node. The old line stays, as a variation. */
  tryAgainFrom(node: number): void {
    this.preview.close();
    this.#table.session.goTo(node);
    this.#computer.move();
    this.#table.redraw();
    this.#table.stage.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
  }
}
