/** A picture with what was taken for its walls, for the player to check. */
import './proof.css';
import type { Point, Size } from '@grid-games/grid-core';
import {
  createElement,
  draw,
  html,
  onEnd,
  render,
  svg,
  type ReadonlySignal,
  type TemplateResult,
} from '../../../kit/index.js';
import type { Correction } from '../model/correction.js';
import { figureAt, figures } from './figures.js';
import { inksOf } from './overlay.js';
import { viewBoxOf } from './svg.js';
import type { Proof } from './view-model.js';

/** The longer side, in the board's units. */
const SIDE = 24;
const INK = '#ff1fa8';

interface ProofSources {
  readonly picture: Blob;
  readonly correction: Correction;
  /** In pixels. */
  readonly cursor: ReadonlySignal<Point | undefined>;
  readonly showsInk: ReadonlySignal<boolean>;
}

const sample = svg`<circle class="maze-sample" r=".3" /><circle class="maze-sample" r=".02" />`;
const sights = svg`<path class="maze-sample" d="M-.7 0h.5m.4 0h.5M0-.7v.5m0 .4v.5" />`;

export const pixelsPerProofUnit = ({ width, height }: Size): number =>
  Math.max(width, height) / SIDE;

function paint(canvas: HTMLCanvasElement, ink: Uint8Array, { width, height }: Size): void {
  const [image, [colour = 0]] = [new ImageData(width, height), inksOf([INK])];
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < ink.length; index++) if (ink[index]) pixels[index] = colour;
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

export function drawProof(sources: ProofSources, lifetime: AbortSignal): Proof {
  const { picture, correction, cursor, showsInk } = sources;
  const unit = pixelsPerProofUnit(correction.size);
  const bounds = {
    x: 0,
    y: 0,
    width: correction.size.width / unit,
    height: correction.size.height / unit,
  };
  const element = createElement('div', { className: 'maze-proof' });
  const canvas = createElement('canvas');
  const address = URL.createObjectURL(picture);
  onEnd(lifetime, () => URL.revokeObjectURL(address));

  const inUnits = ({ x, y }: Point): Point => ({ x: x / unit, y: y / unit });
  const middleOf = (pixel?: Point): Point | undefined =>
    pixel && { x: pixel.x + 0.5, y: pixel.y + 0.5 };
  const mark = (at: Point | undefined, figure: TemplateResult): TemplateResult | undefined =>
    at && figureAt(inUnits(at), figure);

  let painted: Uint8Array | undefined;
  draw(() => {
    const [{ reading }, { wall, floor }] = [correction.outcome.value, correction.picked.value];
    if (reading && reading.ink !== painted) paint(canvas, (painted = reading.ink), correction.size);
    const shown = showsInk.value ? reading : undefined;
    canvas.hidden = !shown;
    element.dataset.paper = reading?.darkPaper ? 'dark' : 'light';
    render(
      html`<img src=${address} alt="" draggable="false" />${canvas}
        <svg viewBox=${viewBoxOf(bounds)} aria-hidden="true">
          ${mark(shown?.ends.start, figures.start)} ${mark(shown?.ends.goal, figures.flag)}
          <g class="maze-samples">
            ${mark(middleOf(wall), sample)} ${mark(middleOf(floor), sample)}
            ${mark(middleOf(cursor.value), sights)}
          </g>
        </svg>`,
      element,
    );
  }, lifetime);
  return { element, bounds, subject: () => cursor.value && inUnits(cursor.value) };
}
