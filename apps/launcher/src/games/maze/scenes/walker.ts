import { step, type Direction, type Point } from '@grid-games/grid-core';
import { canWalk, glide, play, runToJunction, type Game } from '@grid-games/maze';
import { animate, batch, childOf, signal } from '../../../kit/index.js';
import { clearance, geometryOf, type Geometry } from '../model/geometry.js';
import type { MazeSession } from '../model/rules.js';
import { moveOf } from '../model/walk.js';

/** How fast a glide goes, in units a second. */
const GLIDE_SPEED = 5.5;
/** A long stroke goes into the log in pieces of this many milliseconds, so little can be lost. */
const STROKE_PIECE = 700;

/**
 * Turns wishes into moves. A glide or a drag over pixels changes the game each frame, so its steps
 * are gathered ahead of the session, and go into the log, and out again by undo, as strokes.
 */
export class Walker {
  readonly geometry: Geometry;
  readonly #session: MazeSession;
  readonly #lifetime: AbortSignal;
  readonly #stroke = signal<{ readonly from: Game; readonly began: number; readonly game: Game }>();
  #glide: AbortController | undefined;

  constructor(session: MazeSession, lifetime: AbortSignal) {
    this.geometry = geometryOf(session.state.maze);
    this.#session = session;
    this.#lifetime = lifetime;
    session.on('navigated', () => this.#glide?.abort());
  }

  /** The session's game, with the stroke so far. An undo drops the stroke. */
  get game(): Game {
    const [{ state }, stroke] = [this.#session, this.#stroke.value];
    return stroke?.from === state ? stroke.game : state;
  }

  get isGliding(): boolean {
    return this.#glide?.signal.aborted === false;
  }

  /** Makes one move of some steps, and says how many could be taken. */
  take(steps: readonly Direction[]): number {
    this.stop();
    const before = this.game.steps;
    if (steps.length > 0) this.#session.play(moveOf(this.#clearOfDoorway(steps)));
    return this.game.steps - before;
  }

  step(direction: Direction): number {
    const { maze, nudge } = this.geometry;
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
    const began = this.#stroke.value?.from === from ? this.#stroke.value.began : performance.now();
    this.#stroke.value = { from, began, game };
    // The first step starts the clock, and the last stops it.
    const isDue = game.status !== from.status || performance.now() - began > STROKE_PIECE;
    if (isDue) this.#commit();
  }

  /** Sets off along a heading, until a wall or `stop`. */
  glide(heading: Point): void {
    this.stop();
    const { stride, nudge } = this.geometry;
    // Slipping past a wall that is a little in the way is what makes a glide follow a curve.
    const steps = glide(this.game, heading, { slide: nudge });
    // A slanting line takes more steps than its length.
    const slant = (Math.abs(heading.x) + Math.abs(heading.y)) / Math.hypot(heading.x, heading.y);
    let [taken, due] = [0, 0];
    const advance = (elapsed: number): boolean => {
      due += (elapsed * GLIDE_SPEED * stride * slant) / 1000;
      const next = Math.floor(due) + 1;
      this.trace(steps.slice(taken, next));
      taken = next;
      if (taken >= steps.length || this.game.status === 'won') this.stop();
      return this.isGliding;
    };
    if (steps.length === 0) return;
    this.#glide = childOf(this.#lifetime);
    if (advance(0)) animate(advance, this.#glide.signal);
  }

  /** Ends a glide, and puts the stroke into the log. */
  stop(): void {
    this.#glide?.abort();
    this.#commit();
  }

  #commit(): void {
    const move = this.game.walk.slice(this.#session.state.walk.length);
    batch(() => {
      this.#stroke.value = undefined;
      if (move !== '') this.#session.play(move);
    });
  }

  /** Steps that would end in the gap of a thin line go on through it. */
  #clearOfDoorway(steps: readonly Direction[]): readonly Direction[] {
    const { maze, at } = this.game;
    const [end, last] = [steps.reduce(step, at), steps.at(-1)];
    return last && this.geometry.isDoorway(end) && canWalk(maze, end, last)
      ? [...steps, last]
      : steps;
  }
}
