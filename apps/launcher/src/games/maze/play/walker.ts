import { step, type Direction, type Point } from '@grid-games/grid-core';
import { canWalk, glide, play, runToJunction, type Game } from '@grid-games/maze';
import { clearance, type Geometry } from '../board/geometry.js';
import { moveOf, type MazeTable } from '../rules.js';

/** How fast a glide goes, in units a second. */
const GLIDE_SPEED = 5.5;
/** A long stroke goes into the log in pieces of this many milliseconds, so little can be lost. */
const STROKE_PIECE = 700;

/**
 * Turns wishes into moves. A glide or a drag over pixels changes the game each frame, so its steps
 * are gathered ahead of the session, and go into the log, and out again by undo, as strokes.
 */
export class Walker {
  readonly #session: MazeTable['session'];
  readonly #geometry: Geometry;
  readonly #drawBoard: () => void;
  #stroke: { readonly from: Game; readonly began: number; readonly game: Game } | undefined;
  #frame: number | undefined;

  constructor({ session, signal }: MazeTable, geometry: Geometry, drawBoard: () => void) {
    this.#session = session;
    this.#geometry = geometry;
    this.#drawBoard = drawBoard;
    signal.addEventListener('abort', () => this.#cancelGlide(), { once: true });
  }

  /** The session's game, with the stroke so far. An undo drops the stroke. */
  get game(): Game {
    const { state } = this.#session;
    return this.#stroke?.from === state ? this.#stroke.game : state;
  }

  get isGliding(): boolean {
    return this.#frame !== undefined;
  }

  /** Makes one move of some steps, and says how many could be taken. */
  take(steps: readonly Direction[]): number {
    this.stop();
    const before = this.game.steps;
    if (steps.length > 0) this.#session.play(moveOf(this.#clearOfDoorway(steps)));
    return this.game.steps - before;
  }

  step(direction: Direction): number {
    const { maze, nudge } = this.#geometry;
    const steps = clearance(maze, this.game.at, direction, nudge);
    return this.take(Array.from({ length: steps }, () => direction));
  }

  run(direction: Direction): number {
    return this.take(runToJunction(this.game, direction));
  }

  /** Adds steps to the stroke. */
  trace(steps: readonly Direction[]): void {
    const game = play(this.game, steps);
    if (game === this.game) return;
    const from = this.#session.state;
    const began = this.#stroke?.from === from ? this.#stroke.began : performance.now();
    this.#stroke = { from, began, game };
    // The first step starts the clock, and the last stops it.
    const isDue = game.status !== from.status || performance.now() - began > STROKE_PIECE;
    if (isDue) this.#commit();
    else this.#drawBoard();
  }

  /** Sets off along a heading, until a wall or `stop`. */
  glide(heading: Point): void {
    this.stop();
    const { stride, nudge } = this.#geometry;
    // Slipping past a wall that is a little in the way is what makes a glide follow a curve.
    const steps = glide(this.game, heading, { slide: nudge });
    // A slanting line takes more steps than its length.
    const slant = (Math.abs(heading.x) + Math.abs(heading.y)) / Math.hypot(heading.x, heading.y);
    const began = performance.now();
    let [taken, expected] = [0, this.game.walk];
    const advance = (): void => {
      this.#frame = undefined;
      if (this.game.walk !== expected) return;
      const due = Math.ceil(((performance.now() - began) * GLIDE_SPEED * stride * slant) / 1000);
      const next = Math.max(due, taken + 1);
      if (due >= taken) {
        this.trace(steps.slice(taken, next));
        [taken, expected] = [next, this.game.walk];
      }
      if (taken < steps.length && this.game.status !== 'won')
        this.#frame = requestAnimationFrame(advance);
      else this.stop();
    };
    if (steps.length > 0) advance();
  }

  /** Ends a glide, and puts the stroke into the log. */
  stop(): void {
    this.#cancelGlide();
    this.#commit();
  }

  #cancelGlide(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }

  #commit(): void {
    const move = this.game.walk.slice(this.#session.state.walk.length);
    this.#stroke = undefined;
    if (move !== '') this.#session.play(move);
  }

  /** Steps that would end in the gap of a thin line go on through it. */
  #clearOfDoorway(steps: readonly Direction[]): readonly Direction[] {
    const { maze, at } = this.game;
    const [end, last] = [steps.reduce(step, at), steps.at(-1)];
    return last && this.#geometry.isDoorway(end) && canWalk(maze, end, last)
      ? [...steps, last]
      : steps;
  }
}
