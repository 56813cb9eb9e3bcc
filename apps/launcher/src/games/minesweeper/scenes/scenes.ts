import type { Board, Position } from '@grid-games/minesweeper';
import {
  bytesOf,
  KeptScene,
  notify,
  Scenes,
  textOf,
  type GameContext,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { checkShowable, MIN_SIDE } from '../model/playable-size.js';
import { knownSetup, type Setup, type State, type Step } from '../model/rules.js';
import { createFileClient, createSolver, type FileClient, type Solver } from '../worker/client.js';
import type { Review } from '../worker/review.js';
import { AnalysisScene, lastPosition } from './analysis.js';
import { PlayScene } from './play.js';
import { ReplayScene } from './replay.js';
import { STUDY_PANEL, type MinesweeperScene } from './scene.js';

type Context = GameContext<Setup, State, Step>;

/** The ways from one scene to another. */
export class MinesweeperScenes extends Scenes<MinesweeperScene> {
  readonly play: PlayScene;
  readonly files: FileClient;
  readonly #solver: Solver;
  readonly #context: Context;
  readonly #keptAnalysis: KeptScene;

  constructor(context: Context) {
    const { session, lifetime, showSetup, highlights } = context;
    const solver = createSolver(lifetime);
    const exits = { showSetup, highlights, watch: (review: Review) => this.watch(review) };
    const play = new PlayScene(session, solver, exits, lifetime);
    super(session, play, lifetime);
    this.play = play;
    this.#solver = solver;
    this.files = createFileClient(lifetime);
    this.#context = context;
    // The shell stops the clock of a hidden page. Pausing only on the return lets a reload play on.
    const pauseOnReturn = (): unknown => document.hidden || this.setPaused(true);
    document.addEventListener('visibilitychange', pauseOnReturn, { signal: lifetime });
    this.#keptAnalysis = new KeptScene('minesweeper:analysis', session, lifetime);
  }

  watch(review: Review): void {
    this.show((lifetime) => new ReplayScene(review, lifetime));
    this.#context.showPanel(STUDY_PANEL);
  }

  analyse(position: Position): void {
    this.#keptAnalysis.keep(this.show((life) => new AnalysisScene(position, this.#solver, life)));
    this.#context.showPanel(STUDY_PANEL);
  }

  /** Comes back to the analysis board, if the page was left on it. */
  resumeAnalysis(): void {
    if (this.isPlaying && this.#keptAnalysis.wasLeftOpen) this.analyse(lastPosition());
  }

  async playBoard(board: Board): Promise<void> {
    checkShowable(board, MIN_SIDE);
    await this.#context.startGame({ setup: knownSetup(board), assisted: true });
  }

  /** Opens a file or a pasted text as a board, a replay or a position. */
  async open(source: File | string): Promise<void> {
    const file =
      typeof source === 'string'
        ? undefined
        : { name: source.name, bytes: await bytesOf(source), codePage: text.opening.codePage };
    const content = await textOf(source);
    const reading = await this.files.call((files) => files.read(content, file));
    if ('board' in reading) await this.playBoard(reading.board);
    else if ('replay' in reading)
      this.watch(await this.#solver.call((solver) => solver.reviewReplay(reading.replay)));
    else if (reading.lacksMines) {
      const position = await this.#solver.call((solver) =>
        solver.withLikelyMines(reading.position),
      );
      this.analyse(position);
      notify(text.analysis.assumed(position.mines));
    } else this.analyse(reading.position);
  }
}
