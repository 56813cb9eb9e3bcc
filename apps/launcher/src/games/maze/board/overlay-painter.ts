import { pointAt } from '@grid-games/grid-core';
import type { Geometry } from '../model/geometry.js';
import { inksOf, type Overlay } from './overlay.js';

/** An overlay over a picture has the picture's own pixels, up to this many a side. */
const MOST_PIXELS = 1200;

/** Paints an overlay on a canvas that is stretched over the maze, and then only what changes. */
export class OverlayPainter {
  /** A new object whenever the canvas changes. */
  version = {};
  readonly overlay: Overlay;
  readonly #geometry: Geometry;
  readonly #context: CanvasRenderingContext2D | null;
  readonly #inks: Uint32Array;
  readonly #image: ImageData;
  readonly #pixels: Uint32Array;
  readonly #columns: number[];
  readonly #rows: number[];

  constructor(canvas: HTMLCanvasElement, geometry: Geometry, overlay: Overlay) {
    const { maze, size, stride, pixelsPerUnit } = geometry;
    const density = Math.min(pixelsPerUnit, MOST_PIXELS / Math.max(size.width, size.height));
    // Only the tiles of a picture differ in size. Other places take one pixel each.
    const isUneven = maze.kind === 'tiles' && density > stride;
    const edges = (count: number, edge: (index: number) => number): number[] =>
      Array.from({ length: count + 1 }, (_, index) =>
        isUneven ? Math.round((edge(index) - edge(0)) * density) : index,
      );
    this.overlay = overlay;
    this.#geometry = geometry;
    this.#columns = edges(maze.width, (x) => geometry.left(x));
    this.#rows = edges(maze.height, (y) => geometry.top(y));
    canvas.width = this.#columns.at(-1) || 1;
    canvas.height = this.#rows.at(-1) || 1;
    this.#context = canvas.getContext('2d');
    this.#inks = inksOf(overlay.colours);
    this.#image = new ImageData(canvas.width, canvas.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    overlay.takeChanges();
    for (let y = 0; y < maze.height; y++) for (let x = 0; x < maze.width; x++) this.#fill(x, y);
    this.#context?.putImageData(this.#image, 0, 0);
  }

  /** Says whether anything had changed. */
  catchUp(): boolean {
    const changed = this.overlay.takeChanges();
    if (changed.length === 0) return false;
    let [first, last] = [Infinity, 0];
    for (const index of changed) {
      const { x, y } = pointAt(this.#geometry.maze, index);
      this.#fill(x, y);
      [first, last] = [Math.min(first, y), Math.max(last, y)];
    }
    const [top = 0, bottom = 0] = [this.#rows[first], this.#rows[last + 1]];
    this.#context?.putImageData(this.#image, 0, 0, 0, top, this.#image.width, bottom - top);
    this.version = {};
    return true;
  }

  #fill(x: number, y: number): void {
    const ink = this.#inks[this.overlay.levels[y * this.#geometry.maze.width + x] ?? 0] ?? 0;
    const width = this.#columns.at(-1) ?? 0;
    const right = this.#columns[x + 1] ?? 0;
    for (let row = this.#rows[y] ?? 0; row < (this.#rows[y + 1] ?? 0); row++) {
      for (let column = this.#columns[x] ?? 0; column < right; column++)
        this.#pixels[row * width + column] = ink;
    }
  }
}
