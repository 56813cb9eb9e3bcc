import type { Point, Size } from '@grid-games/grid-core';
import type { Maze } from '@grid-games/maze';
import type { Drag, Pointer } from '../../../kit/index.js';
import type { Walk, WalkReview } from '../model/walk.js';
import type { Overlay } from './overlay.js';

/** What a drawing covers, in units of about a corridor's width. */
export type Bounds = Point & Size;

/** A picture that takes the maze's place while its reading is checked. */
export interface Proof {
  readonly element: HTMLElement;
  readonly bounds: Bounds;
  /** What the camera keeps in view. */
  subject(): Point | undefined;
}

/** What a scene wants on the board. */
export interface ViewModel<Place> {
  /** Takes the place of the game's maze, on a square board. */
  readonly maze?: Maze;
  /** Puts the player and the trail there. */
  readonly game?: Walk<Place>;
  /** From its far end to the player, which is the end that changes. */
  readonly route?: readonly Place[];
  readonly review?: WalkReview<Place>;
  readonly overlay?: Overlay;
  readonly cursor?: Place;
  readonly proof?: Proof;
  /** Where a friend had got to at this time. */
  readonly ghost?: Place;
  /** The walls may have changed since the last drawing, and the maze has no ends yet. */
  readonly carving?: boolean;
  /** Shows all of the maze, where otherwise the camera follows the player. */
  readonly whole?: boolean;
}

/** Whatever has the board. The pointer's points are in the drawing's units. */
export interface BoardContent<Place> {
  view(): ViewModel<Place>;
  tap?(pointer: Pointer): void;
  /** `scale` is how many pixels a unit has on screen. */
  grab?(pointer: Pointer, scale: number): Drag | undefined;
}

/** Where a maze's places lie in its drawing. */
export interface Layout<Place> {
  readonly bounds: Bounds;
  /** How many steps make a unit. */
  readonly stride: number;
  readonly start: Place;
  /** The goals that are drawn. */
  readonly flags: readonly Place[];
  readonly indexOf: (place: Place) => number;
  readonly pointOf: (place: Place) => Point;
  readonly pathOf: (places: readonly Place[]) => string;
  /** A line through places, which is redrawn only where it changes. */
  lineIn(group: Element): { draw(places: readonly Place[]): void };
}
