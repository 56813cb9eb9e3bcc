import type { Point } from '@grid-games/grid-core';
import type { Face } from '@grid-games/minesweeper';

/** A board of up to this many cells can be restyled at once without a pause that a player feels. */
const MOST_AT_ONCE = 2500;
/** Long enough for a frame to be shown, and too short to pan far. */
const CATCH_UP_MS = 50;

export interface SightOptions {
  /** The cells at the top left and the bottom right of the view. They may lie off the board. */
  corners(): readonly [Point, Point];
  redraw(): void;
}

/** Lets a large board change in two goes: the cells in sight at once, and the rest a moment later. */
export class SightFirst {
  readonly #options: SightOptions;
  #wanted: Face;
  #shown: Face;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(face: Face, options: SightOptions, signal: AbortSignal) {
    this.#options = options;
    this.#wanted = this.#shown = face;
    signal.addEventListener('abort', () => clearTimeout(this.#timer), { once: true });
  }

  /** What to draw now, on the way to `face`. */
  towards(face: Face): Face {
    if (face.cells === this.#wanted.cells) return this.#shown;
    const { width, height } = this.#shown;
    const isResized = face.width !== width || face.height !== height;
    this.#wanted = face;
    if (isResized || face.cells.length <= MOST_AT_ONCE) return (this.#shown = face);
    this.#timer ??= setTimeout(() => this.#catchUp(), CATCH_UP_MS);
    return (this.#shown = this.#withinSight(face));
  }

  #withinSight(face: Face): Face {
    const [first, last] = this.#options.corners();
    const cells = this.#shown.cells.map((shown, index) => {
      const [x, y] = [index % face.width, Math.floor(index / face.width)];
      const isInSight = x >= first.x && x <= last.x && y >= first.y && y <= last.y;
      return isInSight ? (face.cells[index] ?? shown) : shown;
    });
    return { ...face, cells };
  }

  #catchUp(): void {
    this.#timer = undefined;
    this.#shown = this.#wanted;
    this.#options.redraw();
  }
}
