import './board.css';
import type { Point } from '@grid-games/grid-core';
import type { Maze } from '@grid-games/maze';
import { Viewport } from '../../../host/board/viewport.js';
import type { KeptPicture } from '../files/album.js';
import { text } from '../messages/index.js';
import { settings } from '../settings.js';
import { Geometry, type Box } from './geometry.js';
import { Ground, type ShownPicture } from './ground.js';
import { Marks, type Sketch } from './marks.js';
import { Overview } from './overview.js';
import { Runner } from './runner.js';

/** A maze of up to this many units a side is always shown whole. */
const SMALL_MAZE = 32;
/** So is a larger one, if a unit then has this many pixels. */
const LEGIBLE_UNIT = 13;
/** Otherwise the view follows the player, with this many pixels to a unit. */
const FOLLOWED_UNIT = 26;
const LARGEST_UNIT = 96;
/** Figures keep the size that they have at this many pixels to a unit, however far the view. */
const SMALLEST_FIGURE = 18;
/** The camera keeps this share of the stage between the player and each edge. */
const CAMERA_RIM = 0.36;
const THEME_QUERIES = ['(prefers-color-scheme: dark)', '(forced-colors: active)'];
const STILL: Point = { x: 0, y: 0 };

/** One maze on the stage, with the camera that follows the player. It knows nothing of input. */
export class Board {
  readonly element = document.createElement('div');
  readonly geometry: Geometry;
  readonly viewport: Viewport;
  readonly #stage: HTMLElement;
  readonly #signal: AbortSignal;
  readonly #marks: Marks;
  readonly #ground: Ground;
  readonly #overview: Overview;
  readonly #runner: Runner;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #sketch: Sketch = {};
  #view: Box | undefined;
  /** The stage's box in the window, as of the last layout. */
  #room = new DOMRect();
  #scale = 0;
  #isWhole = false;
  #mapped = { walls: false, wash: false };
  #frame: number | undefined;

  /** The board leaves the stage when the signal aborts. */
  constructor(stage: HTMLElement, maze: Maze, signal: AbortSignal) {
    const geometry = new Geometry(maze);
    const frame = Object.assign(document.createElement('div'), { className: 'maze-frame' });
    this.geometry = geometry;
    this.#stage = frame;
    this.#signal = signal;
    this.#marks = new Marks(geometry);
    this.#ground = new Ground(geometry, this.#marks.walls);
    this.#runner = new Runner(geometry);
    this.#overview = new Overview(geometry, () => {
      this.toggleWhole();
      this.focus();
    });
    Object.assign(this.element, {
      className: 'maze',
      tabIndex: 0,
      role: 'application',
      ariaLabel: text.board,
    });
    this.element.dataset.kind = maze.kind;
    this.element.append(this.#ground.element, this.#marks.element);
    const leastUnit = (): number => this.#leastUnit();
    const options = {
      size: () => geometry.size,
      get minCell() {
        return leastUnit();
      },
      maxCell: LARGEST_UNIT,
      moved: () => this.#moved(),
    };
    this.viewport = new Viewport(frame, this.element, options, signal);
    frame.append(this.#overview.element);
    stage.append(frame);
    for (const query of THEME_QUERIES)
      matchMedia(query).addEventListener('change', () => this.#recolour(), { signal });
    signal.addEventListener('abort', () => {
      cancelAnimationFrame(this.#frame ?? 0);
      frame.remove();
    });
  }

  get picture(): ShownPicture | undefined {
    return this.#ground.picture;
  }

  focus(): void {
    this.element.focus({ preventScroll: true });
  }

  /** The place under a point of the window, or the nearest. */
  placeAt(point: Point): Point {
    return this.geometry.placeAt(this.viewport.toBoard(point));
  }

  showPicture(picture: KeptPicture): void {
    this.#ground.showPicture(picture, this.#signal);
  }

  draw(sketch: Sketch): void {
    const last = this.#sketch;
    this.#sketch = sketch;
    if (sketch.carving || last.carving) {
      this.#ground.forgetWalls();
      this.#mapped.walls = false;
    }
    if (this.#ground.paint(sketch.wash)) this.#mapped.wash = false;
    this.#ground.drawWalls();
    this.#marks.draw(sketch, this.#ground.isKnown);
    if (sketch.game && sketch.game !== last.game) {
      this.#runner.follow(sketch.game);
      if (this.#reducedMotion.matches) this.#runner.advance(Infinity);
      if (!this.#runner.isMoving) this.#place();
      else if (this.#frame === undefined) this.#animate(performance.now());
    }
    if (sketch.cursor !== last.cursor) this.#follow();
    this.#drawOverview();
  }

  /** Zooms, and keeps the player in view. */
  zoom(factor: number): void {
    const { left, top, width, height } = this.#stage.getBoundingClientRect();
    this.viewport.pinch({ x: left + width / 2, y: top + height / 2 }, STILL, factor);
    this.#follow();
  }

  /** Shows all of the maze, or goes back to following the player. */
  showWhole(isWhole: boolean): void {
    this.#isWhole = isWhole;
    if (this.#view) this.zoom(isWhole ? 0 : this.#laidOutUnit() / this.viewport.scale);
  }

  toggleWhole(): void {
    this.showWhole(this.viewport.overflows);
  }

  #laidOutUnit(): number {
    return parseFloat(this.element.style.getPropertyValue('--cell'));
  }

  #leastUnit(): number {
    const { width, height } = this.geometry.size;
    const fitting = Math.min(this.#stage.clientWidth / width, this.#stage.clientHeight / height);
    return Math.max(width, height) <= SMALL_MAZE || fitting >= LEGIBLE_UNIT ? 1 : FOLLOWED_UNIT;
  }

  #animate(since: number): void {
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = undefined;
      this.#runner.advance(Math.max(0, now - since));
      this.#place();
      if (this.#runner.isMoving) this.#animate(now);
    });
  }

  #place(): void {
    this.#follow();
    this.#marks.place(this.#runner);
  }

  #follow(): void {
    const { game, cursor } = this.#sketch;
    const subject = cursor ? this.geometry.middleOf(cursor) : game && this.#runner.position;
    if (!subject || !this.#view) return;
    const rim = CAMERA_RIM * Math.min(this.#room.width, this.#room.height);
    this.viewport.show({ x: subject.x - 0.5, y: subject.y - 0.5 }, rim / this.viewport.scale - 0.5);
  }

  #moved(): void {
    const room = this.#stage.getBoundingClientRect();
    if (room.width === 0) return;
    const isResized = room.width !== this.#room.width || room.height !== this.#room.height;
    const { scale, overflows } = this.viewport;
    const { x: left, y: top } = this.viewport.toBoard(room);
    this.#room = room;
    this.#view = { left, top, right: left + room.width / scale, bottom: top + room.height / scale };
    // A whole view stays whole through a resize, until the player zooms in.
    if (!isResized) this.#isWhole &&= !overflows;
    else if (this.#isWhole) this.zoom(0);
    else this.#follow();
    this.#drawView();
  }

  #drawView(): void {
    const { scale } = this.viewport;
    if (scale !== this.#scale) {
      this.#scale = scale;
      this.element.style.setProperty('--grow', String(Math.max(1, SMALLEST_FIGURE / scale)));
      this.element.style.setProperty('--pixel', `${1 / scale}px`);
    }
    if (this.#view) this.#ground.setView(this.#view);
    this.#ground.drawWalls();
    this.#drawOverview();
  }

  #drawOverview(): void {
    const view = settings.values.overview && this.viewport.overflows ? this.#view : undefined;
    this.#overview.element.hidden = !view;
    if (!view) return;
    if (!this.#mapped.walls) this.#overview.copyWalls(this.#ground.sheet);
    if (!this.#mapped.wash) this.#overview.copyWash(this.#ground.wash);
    this.#mapped = { walls: true, wash: true };
    const { game } = this.#sketch;
    this.#overview.draw({
      view,
      player: game && this.#runner.position,
      flags: this.#marks.flags.filter(this.#ground.isKnown),
      keys: game?.keysLeft.filter(this.#ground.isKnown) ?? [],
    });
  }

  #recolour(): void {
    this.#ground.forgetColours();
    this.#mapped.walls = false;
    this.draw(this.#sketch);
  }
}
