import type { Algorithm, Game, Maze } from '@grid-games/maze';
import { Board } from './board/board.js';
import { PlacingScene, type End } from './files/placing.js';
import { PlayScene } from './play/scene.js';
import type { MazeTable } from './rules.js';
import type { Scene } from './scene.js';
import { WatchScene } from './watch/scene.js';
import type * as shows from './watch/shows.js';
import { Solver } from './work/solver.js';

export const FILES_PANEL = 'files';
/** A generator is watched on a maze of the game's size, up to this many cells a side. */
const MOST_CARVED = 30;

/** Chooses what has the board. The game is paused, and never replaced, while another scene has it. */
export class Scenes {
  readonly table: MazeTable;
  readonly solver: Solver;
  readonly play: PlayScene;
  #current: Scene;
  #board: Board;
  #boardLife = new AbortController();
  #stateSeen: Game;

  constructor(table: MazeTable) {
    const { session, signal } = table;
    const { maze } = session.state;
    this.table = table;
    this.solver = new Solver(table, maze);
    this.#stateSeen = session.state;
    this.#board = this.#setUpBoard(maze);
    signal.addEventListener('abort', () => this.#boardLife.abort(), { once: true });
    this.play = new PlayScene({
      table,
      solver: this.solver,
      geometry: this.#board.geometry,
      drawBoard: () => this.draw(),
      showEndTools: () => table.showPanel(FILES_PANEL),
    });
    this.#current = this.play;
    this.#board.showWhole(session.phase === 'over');
  }

  get current(): Scene {
    return this.#current;
  }

  get board(): Board {
    return this.#board;
  }

  draw(): void {
    const [before, { state }] = [this.#stateSeen, this.table.session];
    this.#stateSeen = state;
    // The game comes back when it changes out of sight, as it does by an undo.
    if (state !== before && this.#current !== this.play) this.backToGame();
    this.#board.draw(this.#current.sketch());
    // A result is drawn over the whole maze.
    const isWon = state.status === 'won';
    if (isWon !== (before.status === 'won')) this.#board.showWhole(isWon);
  }

  backToGame(): void {
    this.#show(this.play);
  }

  watchCarving(algorithm: Algorithm): void {
    const { width, height } = this.play.maze;
    const side = (cells: number): number => Math.min(Math.max(cells, 2), MOST_CARVED);
    this.#watch(({ carving }) => carving({ width: side(width), height: side(height) }, algorithm));
  }

  watchSearch(search: shows.Search): void {
    this.table.session.markAssisted();
    this.#watch(({ searching }) => searching(this.play.maze, search));
  }

  showHeat(shown: boolean): void {
    if (this.#current !== this.play) this.backToGame();
    this.play.showHeat(shown);
    this.#board.showWhole(shown || this.table.session.phase === 'over');
  }

  moveEnd(end: End): void {
    this.backToGame();
    this.#show(new PlacingScene(this.table, this.#board.geometry, this.play, end));
    this.table.showPanel(undefined);
  }

  #watch(choose: (all: typeof shows) => shows.Show): void {
    const { table } = this;
    import('./watch/shows.js')
      .then((all) => {
        if (!table.signal.aborted) this.#show(new WatchScene(table, choose(all)));
      })
      .catch(table.report);
  }

  #setUpBoard(maze: Maze): Board {
    const { stage, session, report } = this.table;
    const { signal } = this.#boardLife;
    const board = new Board(stage, maze, signal);
    const { setup, state } = session;
    if (maze === state.maze && 'code' in setup && setup.picture !== undefined) {
      const id = setup.picture;
      import('./files/album.js')
        .then(({ findPicture }) => findPicture(id))
        .then((picture) => picture && board.showPicture(picture))
        .catch(report);
    }
    return board;
  }

  #show(scene: Scene): void {
    const { session, stage } = this.table;
    this.#current.leave?.();
    this.#stateSeen = session.state;
    this.#current = scene;
    if (scene.maze !== this.#board.geometry.maze) {
      const hadFocus = stage.contains(document.activeElement);
      this.#boardLife.abort();
      this.#boardLife = new AbortController();
      this.#board = this.#setUpBoard(scene.maze);
      if (hadFocus) this.#board.focus();
    }
    session.setPaused(scene !== this.play);
    this.table.redraw();
    this.#board.showWhole(scene !== this.play || session.phase === 'over');
  }
}
