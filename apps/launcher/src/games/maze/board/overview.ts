import type { Point } from '@grid-games/grid-core';
import {
  computed,
  createElement,
  html,
  render,
  svg,
  type ReadonlySignal,
  type TemplateResult,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { settings } from '../model/settings.js';
import type { Camera } from './camera.js';
import { isKnownUnder } from './overlay.js';
import type { Runner } from './runner.js';
import { viewBoxOf } from './svg.js';
import type { Layout, ViewModel } from './view-model.js';

/** The longer side of the overview's canvases, in pixels. */
export const OVERVIEW_SIDE = 256;

/** A canvas of the board's, with something that is another object whenever it has changed. */
export interface Layer {
  readonly canvas: HTMLCanvasElement;
  readonly version: object;
}

/** A small map of a maze that does not fit. It is a button, which shows the maze whole. */
export class Overview<Place> {
  readonly element = createElement('button', {
    type: 'button',
    className: 'maze-overview',
    title: text.wholeMaze,
    ariaLabel: text.wholeMaze,
  });
  readonly isShown = computed(() => {
    const { carving, proof } = this.#view.value;
    return settings.values.overview && this.#camera.viewport.overflows && !carving && !proof;
  });
  readonly #layout: Layout<Place>;
  readonly #camera: Camera;
  readonly #view: ReadonlySignal<ViewModel<Place>>;
  readonly #walls = createElement('canvas');
  readonly #overlay = createElement('canvas');
  readonly #copied = new Map<HTMLCanvasElement, object | undefined>();

  constructor(layout: Layout<Place>, camera: Camera, view: ReadonlySignal<ViewModel<Place>>) {
    const { width, height } = layout.bounds;
    const longest = Math.max(width, height);
    this.#layout = layout;
    this.#camera = camera;
    this.#view = view;
    this.element.onclick = () => {
      camera.showWhole(true);
      camera.viewport.focus();
    };
    this.element.style.setProperty('--wide', String(width / longest));
    this.element.style.setProperty('--high', String(height / longest));
    for (const canvas of [this.#walls, this.#overlay]) {
      canvas.width = Math.ceil((OVERVIEW_SIDE * width) / longest);
      canvas.height = Math.ceil((OVERVIEW_SIDE * height) / longest);
    }
  }

  /** The layers stop `rim` units short of each edge of the board. */
  drawGround(walls: Layer | undefined, overlay: Layer | undefined, rim = 0): void {
    const pixels = (rim * this.#walls.width) / this.#layout.bounds.width;
    this.#copy(walls, this.#walls, pixels, 'high');
    this.#copy(overlay, this.#overlay, pixels, 'low');
  }

  draw(runner: Runner): void {
    this.element.hidden = !this.isShown.value;
    if (this.element.hidden) return;
    const { bounds, flags, indexOf, pointOf } = this.#layout;
    const [{ game, overlay }, sight] = [this.#view.value, this.#camera.inSight];
    const radius = Math.max(bounds.width, bounds.height) / 36;
    const mapped = (places: readonly Place[] = []): Point[] =>
      places.filter(isKnownUnder(overlay, indexOf)).map(pointOf);
    const mark = (at: Point, name: string, outline: string): TemplateResult =>
      svg`<path class=${name} transform="translate(${at.x} ${at.y}) scale(${radius})" d=${outline} />`;
    const [left, top] = [Math.max(sight.left, bounds.x), Math.max(sight.top, bounds.y)];
    render(
      html`${this.#walls}${this.#overlay}
        <svg viewBox=${viewBoxOf(bounds)} aria-hidden="true">
          <rect
            x=${left}
            y=${top}
            width=${Math.min(sight.right, bounds.x + bounds.width) - left}
            height=${Math.min(sight.bottom, bounds.y + bounds.height) - top}
          />
          ${mapped(flags).map((at) => mark(at, 'maze-mapped-flag', 'M-1-1H1V1H-1Z'))}
          ${mapped(game?.keysLeft).map((at) => mark(at, 'maze-mapped-key', 'M0-1.4 1.4 0 0 1.4-1.4 0Z'))}
          ${game && mark(runner.position, 'maze-mapped-player', 'M1.2 0A1.2 1.2 0 1 0 1.2.01Z')}
        </svg>`,
      this.element,
    );
  }

  #copy(
    from: Layer | undefined,
    to: HTMLCanvasElement,
    rim: number,
    quality: ImageSmoothingQuality,
  ): void {
    if (this.#copied.get(to) === from?.version) return;
    this.#copied.set(to, from?.version);
    const context = to.getContext('2d');
    context?.clearRect(0, 0, to.width, to.height);
    if (!context || !from) return;
    context.imageSmoothingQuality = quality;
    context.drawImage(from.canvas, rim, rim, to.width - 2 * rim, to.height - 2 * rim);
  }
}
