import type { Point } from '@grid-games/grid-core';
import type { Board, Position } from '@grid-games/minesweeper';
import { notify } from '../../kit/widgets/notice.js';
import { AnalysisScene } from './analysis/scene.js';
import { mineIcons } from './icons.js';
import type { Place } from './messages/en.js';
import { text } from './messages/index.js';
import { readSource } from './open.js';
import { PlayScene } from './play/scene.js';
import { checkShowable, MIN_SIDE } from './playable-size.js';
import type { Review } from './replay/review.js';
import { ReplayScene } from './replay/scene.js';
import { knownSetup, type MinesTable, type State } from './rules.js';
import type { Scene } from './scene.js';
import { Solver } from './solver.js';

export const REVIEW_PANEL = 'review';
export const COACH_PANEL = 'coach';

/** Chooses what has the board. The game is paused, and never replaced, while another scene has it. */
export class Scenes {
  readonly table: MinesTable;
  readonly solver: Solver;
  readonly play: PlayScene;
  readonly #placeOf: (at: Point) => Place;
  #current: Scene;
  #stateSeen: State;

  constructor(table: MinesTable, placeOf: (at: Point) => Place, drawBoard: () => void) {
    this.table = table;
    this.solver = new Solver(table.signal);
    this.#placeOf = placeOf;
    this.#stateSeen = table.session.state;
    this.play = new PlayScene({
      table,
      solver: this.solver,
      placeOf,
      drawBoard,
      showReview: () => table.showPanel(REVIEW_PANEL),
      watch: (review) => this.watch(review),
    });
    this.#current = this.play;
  }

  get current(): Scene {
    return this.#current;
  }

  /** Brings the game back when it changes out of sight, as it does by an undo. */
  follow(): void {
    const { state } = this.table.session;
    if (state === this.#stateSeen) return;
    this.#stateSeen = state;
    if (this.#current !== this.play) this.backToGame();
  }

  backToGame(): void {
    this.#show(this.play);
    this.play.setPaused(false);
  }

  watch(review: Review): void {
    const showControls = (): void => this.table.showPanel(REVIEW_PANEL);
    const actions = [{ icon: mineIcons.review, label: text.review.title, run: showControls }];
    const replay = new ReplayScene(this.table, review, actions);
    this.#show(replay);
    showControls();
    replay.play();
  }

  analyse(position: Position): void {
    const showTools = (): void => this.table.showPanel(COACH_PANEL);
    const analysis = new AnalysisScene(position, {
      solver: this.solver,
      placeOf: this.#placeOf,
      redraw: () => this.table.redraw(),
      actions: [{ icon: mineIcons.edit, label: text.analysis.edit, run: showTools }],
    });
    this.#show(analysis);
    showTools();
  }

  playBoard(board: Board): void {
    checkShowable(board, MIN_SIDE);
    this.table.begin({ setup: knownSetup(board), assisted: true });
  }

  async open(source: File | string): Promise<void> {
    const reading = await readSource(source, this.solver);
    if ('board' in reading) this.playBoard(reading.board);
    else if ('review' in reading) this.watch(reading.review);
    else {
      this.analyse(reading.position);
      if (reading.minesAssumed) notify(text.analysis.assumed(reading.position.mines));
    }
  }

  #show(scene: Scene): void {
    const last = this.#current;
    this.#current = scene;
    last.leave?.();
    this.table.redraw();
  }
}
