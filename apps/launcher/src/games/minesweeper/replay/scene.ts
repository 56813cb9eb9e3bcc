import { frameAfter, frameAt, type Frame } from '@grid-games/minesweeper';
import type { Action, Status } from '../../../kit/contract.js';
import { marksOn, percentOf, type Picture } from '../board/picture.js';
import { mineIcons } from '../icons.js';
import { text } from '../messages/index.js';
import type { MinesTable } from '../rules.js';
import { gameReadouts, type Scene } from '../scene.js';
import { Solver } from '../solver.js';
import type { Guess, Review } from './review.js';

export function guessSentence({ type, move, probability }: Guess): string {
  return text.review.guess[type](move, percentOf(probability));
}

/** Plays a finished game back. It has a worker of its own, since judging a long game takes a while. */
export class ReplayScene implements Scene {
  readonly review: Review;
  speed = 1;
  readonly #table: MinesTable;
  readonly #actions: readonly Action[];
  readonly #left = new AbortController();
  #guesses: readonly Guess[] | undefined;
  #frame: Frame;
  #animation: number | undefined;

  /** `actions` stand in the main row. */
  constructor(table: MinesTable, review: Review, actions: readonly Action[]) {
    this.#table = table;
    this.review = review;
    this.#actions = actions;
    this.#frame = frameAfter(review.playback, 0);
    table.signal.addEventListener('abort', () => this.leave(), { signal: this.#left.signal });
    new Solver(this.#left.signal)
      .run((api) => api.guessesIn(review.replay.board, review.playback.moves))
      .then((guesses) => {
        this.#guesses = guesses;
        table.redraw();
      }, table.report);
  }

  get frame(): Frame {
    return this.#frame;
  }

  /** `undefined` until the moves are judged. */
  get guesses(): readonly Guess[] | undefined {
    return this.#guesses;
  }

  get playing(): boolean {
    return this.#animation !== undefined;
  }

  /** The button that plays and pauses. */
  get playAction(): Action {
    const run = (): void => (this.playing ? this.#rest(this.#frame) : this.play());
    return this.playing
      ? { icon: mineIcons.pause, label: text.pause, run }
      : { icon: mineIcons.play, label: text.review.play, run };
  }

  play(): void {
    const { playback } = this.review;
    let time = this.#frame.timeMs < playback.end.timeMs ? this.#frame.timeMs : 0;
    let last = performance.now();
    const advance = (): void => {
      const now = performance.now();
      time += (now - last) * this.speed;
      last = now;
      this.#frame = frameAt(playback, time);
      this.#animation = time < playback.end.timeMs ? requestAnimationFrame(advance) : undefined;
      this.#table.redraw();
    };
    advance();
  }

  seek(timeMs: number): void {
    this.#rest(frameAt(this.review.playback, timeMs));
  }

  goToMove(move: number): void {
    const { playback } = this.review;
    this.#rest(frameAfter(playback, Math.min(Math.max(move, 0), playback.moves.length)));
  }

  stepBy(moves: number): void {
    this.goToMove(this.#frame.movesMade + moves);
  }

  picture(): Picture {
    const { game, pressed, pointer, movesMade } = this.#frame;
    const marks = this.#guesses
      ?.filter(({ move }) => move <= movesMade)
      .flatMap(({ type, cells }) =>
        type === 'forced-guess' ? marksOn(cells, 'forced', '?') : marksOn(cells, 'needless', '!'),
      );
    return { face: game, pressed, pointer, marks, whole: true };
  }

  status(): Status {
    const { game, timeMs, movesMade } = this.#frame;
    const guess = this.#guesses?.find(({ move }) => move === movesMade);
    const atRest = guess
      ? guessSentence(guess)
      : text.review.atMove(movesMade, this.review.playback.moves.length);
    // A status that changed with every move would keep a screen reader talking.
    return {
      readouts: gameReadouts(game, timeMs),
      message: this.playing ? text.review.playing : atRest,
    };
  }

  actions(): readonly Action[] {
    return [this.playAction, ...this.#actions];
  }

  key(key: string): boolean {
    if (key === ',' || key === '.') this.stepBy(key === ',' ? -1 : 1);
    else if (key === ' ' || key === 'p') this.playAction.run();
    else return false;
    return true;
  }

  leave(): void {
    this.#stop();
    this.#left.abort();
  }

  #stop(): void {
    if (this.#animation !== undefined) cancelAnimationFrame(this.#animation);
    this.#animation = undefined;
  }

  #rest(frame: Frame): void {
    this.#stop();
    this.#frame = frame;
    this.#table.redraw();
  }
}
