import type { Point } from '@grid-games/grid-core';
import type { Maze } from '@grid-games/maze';
import type { Action, Status } from '../../kit/contract.js';
import type { Sketch } from './board/marks.js';

/** What a mouse or a finger can do in a scene. Points are places, unless they say otherwise. */
export interface Touchable {
  tap(at: Point, byFinger: boolean): void;
  /** Whether a drag that starts here leads the player. `slack` is a fingertip's size in units. */
  grabs?(at: Point, slack: number | undefined): boolean;
  lead?(to: Point): void;
  /** A finger that did not grab moved by some pixels. Without this it pans. */
  swipe?(by: Point): void;
  release?(): void;
}

/** What the board shows and its input goes to: the game, a show, or the moving of an end. */
export interface Scene {
  readonly maze: Maze;
  readonly touch?: Touchable;
  sketch(): Sketch;
  status(): Status;
  actions(): readonly Action[];
  /** Returns whether it did something. */
  key(event: KeyboardEvent): boolean;
  /** Called when another scene takes the board. */
  leave?(): void;
}
