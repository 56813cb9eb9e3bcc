import type { Point } from '@grid-games/grid-core';
import type { KeptPicture } from '../files/album.js';
import { RIM, type Box, type Geometry } from './geometry.js';
import { wallPath, wallSheet } from './walls.js';
import { inksOf, WashPainter, type Wash } from './wash.js';

/** The walls are drawn in blocks of this many places, so that most pans need no new drawing. */
const BLOCK = 16;
/** A path for more places than this is too slow to pan, and their walls too fine to need one. */
const MOST_PATH_PLACES = 24_000;

export interface ShownPicture {
  readonly image: HTMLImageElement;
  readonly darkPaper: boolean;
}

function layer<Tag extends 'canvas' | 'img'>(tag: Tag, name: string): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className: name, hidden: true });
}

/** Lays an element over a box of the board. */
function spread({ style }: HTMLElement, { left, top, right, bottom }: Box): void {
  const length = (units: number): string => `calc(var(--cell) * ${units})`;
  [style.left, style.top] = [length(left), length(top)];
  [style.width, style.height] = [length(right - left), length(bottom - top)];
}

/** What the player walks on and between: the picture or the walls, and a wash over them. */
export class Ground {
  readonly element = Object.assign(document.createElement('div'), { className: 'maze-ground' });
  readonly #geometry: Geometry;
  readonly #path: SVGPathElement;
  readonly #picture = Object.assign(layer('img', 'maze-picture'), { alt: '', draggable: false });
  readonly #sheet = layer('canvas', 'maze-sheet');
  readonly #washed = layer('canvas', 'maze-wash');
  #painter: WashPainter | undefined;
  #box: Box | undefined;
  #hasSheet = false;
  #isStale = true;

  constructor(geometry: Geometry, path: SVGPathElement) {
    const { width, height } = geometry.size;
    this.#geometry = geometry;
    this.#path = path;
    for (const canvas of [this.#sheet, this.#washed])
      spread(canvas, { left: RIM, top: RIM, right: width - RIM, bottom: height - RIM });
    this.element.append(this.#picture, this.#sheet, this.#washed);
  }

  /** Whether the fog has lifted from a place, or there is none. */
  readonly isKnown = (at: Point): boolean => {
    const wash = this.#painter?.wash;
    return !wash?.hides || wash.levelAt(at) > 0;
  };

  /** The picture, once it shows. */
  get picture(): ShownPicture | undefined {
    if (this.#picture.hidden) return undefined;
    return { image: this.#picture, darkPaper: this.element.dataset.paper === 'dark' };
  }

  /** The canvas of the wash, if there is one. */
  get wash(): HTMLCanvasElement | undefined {
    return this.#painter && this.#washed;
  }

  /** A canvas of all the walls, drawn when it is first needed. */
  get sheet(): HTMLCanvasElement {
    if (this.#hasSheet) return this.#sheet;
    const image = wallSheet(this.#geometry.maze, inksOf(['var(--maze-wall)'])[0] ?? 0);
    Object.assign(this.#sheet, { width: image.width, height: image.height });
    this.#sheet.getContext('2d')?.putImageData(image, 0, 0);
    this.#hasSheet = true;
    return this.#sheet;
  }

  /** Puts the picture that the maze was read from in place of its walls. */
  showPicture({ blob, darkPaper }: KeptPicture, signal: AbortSignal): void {
    const box = this.#geometry.pictureBox;
    if (!box || signal.aborted) return;
    spread(this.#picture, box);
    const address = URL.createObjectURL(blob);
    signal.addEventListener('abort', () => URL.revokeObjectURL(address), { once: true });
    this.#picture.onload = () => {
      this.element.dataset.paper = darkPaper ? 'dark' : 'light';
      this.#picture.hidden = false;
      this.#isStale = true;
      this.drawWalls();
    };
    this.#picture.src = address;
  }

  /** Says whether the wash looks different now. */
  paint(wash: Wash | undefined): boolean {
    const last = this.#painter?.wash;
    if (wash !== last) {
      this.#painter = wash && new WashPainter(this.#washed, this.#geometry, wash);
      this.#washed.hidden = !wash;
      this.element.toggleAttribute('data-fog', wash?.hides ?? false);
    } else if (!this.#painter?.catchUp()) return false;
    this.#isStale ||= Boolean(wash?.hides || last?.hides);
    return true;
  }

  /** For a maze that is still being carved. */
  forgetWalls(): void {
    this.#isStale = true;
    this.#hasSheet = false;
  }

  /** For a change of theme. The next `paint` and `drawWalls` take up the new colours. */
  forgetColours(): void {
    this.forgetWalls();
    this.#painter = undefined;
  }

  /** Names the part of the board that is in view, in units. */
  setView(view: Box): void {
    const { width, height } = this.#geometry.maze;
    const from = this.#geometry.placeAt({ x: view.left, y: view.top });
    const to = this.#geometry.placeAt({ x: view.right, y: view.bottom });
    const down = (place: number): number => place - (place % BLOCK);
    const box = {
      left: down(from.x),
      top: down(from.y),
      right: Math.min(down(to.x) + BLOCK, width),
      bottom: Math.min(down(to.y) + BLOCK, height),
    };
    this.#isStale ||= JSON.stringify(box) !== JSON.stringify(this.#box);
    this.#box = box;
  }

  drawWalls(): void {
    const box = this.#box;
    if (!box || !this.#isStale) return;
    this.#isStale = false;
    const places = (box.right - box.left) * (box.bottom - box.top);
    const isFine = this.#geometry.maze.kind === 'pixels' || places > MOST_PATH_PLACES;
    const isDrawn = this.#picture.hidden === true;
    if (isDrawn && isFine) this.sheet.hidden = false;
    else this.#sheet.hidden = true;
    const path = isDrawn && !isFine ? wallPath(this.#geometry, box, this.isKnown) : '';
    this.#path.setAttribute('d', path);
  }
}
