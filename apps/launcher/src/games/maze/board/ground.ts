import { indexOf, type Point } from '@grid-games/grid-core';
import {
  computed,
  createElement,
  job,
  shownColours,
  type Box,
  type Job,
  type ReadonlySignal,
  type Viewport,
} from '../../../kit/index.js';
import { RIM, type Geometry } from '../model/geometry.js';
import type { MazeWorker } from '../worker/client.js';
import { inksOf, isKnownUnder, type Overlay } from './overlay.js';
import { OverlayPainter } from './overlay-painter.js';
import type { Layer } from './overview.js';
import type { Picture, ShownPicture } from './picture.js';
import { svgElement } from './svg.js';
import type { ViewModel } from './view-model.js';
import { wallPath } from './walls.js';

/** The walls are drawn in blocks of this many places, so that most pans need no new drawing. */
const BLOCK = 16;
/** A path for more places than this is too slow to pan, and their walls too fine to need one. */
const MOST_PATH_PLACES = 24_000;

export interface GroundSources {
  readonly picture: Picture;
  readonly worker: MazeWorker;
}

/** Lays an element over a box of the board. */
function spread({ style }: HTMLElement, { left, top, right, bottom }: Box): void {
  const length = (units: number): string => `calc(var(--cell) * ${units})`;
  [style.left, style.top] = [length(left), length(top)];
  [style.width, style.height] = [length(right - left), length(bottom - top)];
}

/** The ground of a square maze: the picture or the walls, and an overlay. */
export class Ground {
  readonly element = createElement('div', { className: 'maze-ground' });
  readonly walls = svgElement('path', { class: 'maze-walls' });
  readonly #geometry: Geometry;
  readonly #sheetCanvas = createElement('canvas', { className: 'maze-sheet', hidden: true });
  readonly #overlayCanvas = createElement('canvas', { className: 'maze-overlay', hidden: true });
  readonly #picture: ReadonlySignal<ShownPicture | undefined>;
  /** The blocks of places that are in sight, as JSON, so that it changes only when they do. */
  readonly #blocks: ReadonlySignal<string>;
  readonly #sheet: Job<ImageData>;
  #painter: OverlayPainter | undefined;
  #drawn: { theme?: string; walls?: string; sheet?: ImageData; carving?: boolean } = {};

  /** `isMapped` says that the overview needs the sheet of walls. */
  constructor(
    geometry: Geometry,
    viewport: Viewport,
    isMapped: ReadonlySignal<boolean>,
    { picture, worker }: GroundSources,
    lifetime: AbortSignal,
  ) {
    const { maze, size } = geometry;
    this.#geometry = geometry;
    this.#picture = computed(() => maze.picture && picture.value);
    this.#blocks = computed(() => JSON.stringify(this.#blocksIn(viewport.inSight)));
    // Once wanted, the sheet is kept through every later pan and zoom.
    let isWanted = false;
    this.#sheet = job(
      worker,
      () => (isWanted ||= isMapped.value || this.#showsSheet()) && shownColours.value,
      (calls) => calls.wallSheet(maze, inksOf(['var(--maze-wall)'])[0] ?? 0),
      { lifetime },
    );
    for (const canvas of [this.#sheetCanvas, this.#overlayCanvas])
      spread(canvas, { left: RIM, top: RIM, right: size.width - RIM, bottom: size.height - RIM });
    this.element.append(this.#sheetCanvas, this.#overlayCanvas);
  }

  /** A canvas of all the walls, and the image that is on it, once that has come. */
  get sheet(): Layer | undefined {
    return this.#drawn.sheet && { canvas: this.#sheetCanvas, version: this.#drawn.sheet };
  }

  get overlay(): Layer | undefined {
    return this.#painter && { canvas: this.#overlayCanvas, version: this.#painter.version };
  }

  draw({ overlay, carving }: ViewModel<Point>): void {
    const hid = this.#painter?.overlay.hides;
    const isRepainted = this.#paint(overlay);
    const isStale = carving || this.#drawn.carving || (isRepainted && (hid || overlay?.hides));
    const isPath = !this.#picture.value && !this.#showsSheet();
    const wanted = isPath ? this.#blocks.value : '';
    if (isStale || wanted !== this.#drawn.walls) {
      const isKnown = isKnownUnder(overlay, (at: Point) => indexOf(this.#geometry.maze, at));
      this.walls.setAttribute('d', isPath ? wallPath(this.#geometry, this.#box(), isKnown) : '');
    }
    this.#drawSheet();
    this.#drawPicture();
    Object.assign(this.#drawn, { walls: wanted, carving, theme: shownColours.value });
  }

  /** Says whether the overlay looks different now. */
  #paint(overlay: Overlay | undefined): boolean {
    if (overlay === this.#painter?.overlay && shownColours.value === this.#drawn.theme)
      return this.#painter?.catchUp() ?? false;
    this.#painter = overlay && new OverlayPainter(this.#overlayCanvas, this.#geometry, overlay);
    this.#overlayCanvas.hidden = !overlay;
    this.element.toggleAttribute('data-fog', overlay?.hides ?? false);
    return true;
  }

  #drawSheet(): void {
    const [canvas, sheet] = [this.#sheetCanvas, this.#sheet.value.result];
    canvas.toggleAttribute('hidden', !this.#showsSheet());
    if (!sheet || sheet === this.#drawn.sheet) return;
    Object.assign(canvas, { width: sheet.width, height: sheet.height });
    canvas.getContext('2d')?.putImageData(sheet, 0, 0);
    this.#drawn.sheet = sheet;
  }

  #drawPicture(): void {
    const [picture, box] = [this.#picture.value, this.#geometry.pictureBox];
    if (!picture || !box || picture.image.parentNode === this.element) return;
    spread(picture.image, box);
    this.element.dataset.paper = picture.darkPaper ? 'dark' : 'light';
    this.element.prepend(picture.image);
  }

  #box(): Box {
    return JSON.parse(this.#blocks.value) as Box;
  }

  #showsSheet(): boolean {
    const { left, top, right, bottom } = this.#box();
    const isFine = (right - left) * (bottom - top) > MOST_PATH_PLACES;
    return !this.#picture.value && (isFine || this.#geometry.maze.kind === 'pixels');
  }

  #blocksIn(sight: Box): Box {
    const { width, height } = this.#geometry.maze;
    const from = this.#geometry.placeAt({ x: sight.left, y: sight.top });
    const to = this.#geometry.placeAt({ x: sight.right, y: sight.bottom });
    const down = (place: number): number => place - (place % BLOCK);
    return {
      left: down(from.x),
      top: down(from.y),
      right: Math.min(down(to.x) + BLOCK, width),
      bottom: Math.min(down(to.y) + BLOCK, height),
    };
  }
}
