import type { Size } from '@grid-games/grid-core';
import type { Mask } from '../tiles.js';
import { labelComponents } from './components.js';

/**
 * The shape for a morphological opening of the floor round a drawing. It is too large for a gap.
 */
export interface StructuringElement {
  readonly radius: number;
  /** A square fits a lattice exactly. A disc sinks less far into a gap in a slanting wall. */
  readonly shape: 'square' | 'disc';
}

/** A straight step. With 4 for a diagonal one, distances come within 8% of the true ones. */
const STRAIGHT = 3;
const FAR = 0x7fff;

/** Turns zeros among `FAR`s into each pixel's distance from a zero. The rim is left as it is. */
function distanceTransform(
  { width, height }: Size,
  distances: Uint16Array,
  diagonal: number,
): void {
  for (const way of [1, -1]) {
    const behind = way * width;
    for (let row = 1; row < height - 1; row++) {
      let index = way > 0 ? row * width + 1 : (height - row) * width - 2;
      for (let left = width - 2; left > 0; left--, index += way) {
        distances[index] = Math.min(
          distances[index]!,
          Math.min(distances[index - way]!, distances[index - behind]!) + STRAIGHT,
          Math.min(distances[index - behind - 1]!, distances[index - behind + 1]!) + diagonal,
        );
      }
    }
  }
}

/** Marks the floor that lies outside a drawing of any shape: all that the element can cover. */
export function findOutside(mask: Mask, { radius, shape }: StructuringElement): Uint8Array {
  const margin = radius + 2;
  const size = { width: mask.width + 2 * margin, height: mask.height + 2 * margin };
  const diagonal = shape === 'square' ? STRAIGHT : STRAIGHT + 1;
  const rowStart = (y: number): number => (y + margin) * size.width + margin;
  const walls = new Uint8Array(size.width * size.height);
  for (let y = 0; y < mask.height; y++) {
    walls.set(mask.solid.subarray(y * mask.width, (y + 1) * mask.width), rowStart(y));
  }

  const distances = new Uint16Array(walls.length);
  const open = new Uint8Array(walls.length);
  // The first component is the one that holds the top left corner, and so the whole margin.
  const fromMargin = (): Int32Array => labelComponents(size, open, 1, { diagonal: false }).labels;
  for (let index = 0; index < walls.length; index++) distances[index] = walls[index] ? 0 : FAR;
  distanceTransform(size, distances, diagonal);
  for (let index = 0; index < walls.length; index++) {
    open[index] = distances[index]! > STRAIGHT * radius ? 1 : 0;
  }
  const centres = fromMargin();

  for (let index = 0; index < walls.length; index++) {
    distances[index] = centres[index] === 1 ? 0 : FAR;
  }
  distanceTransform(size, distances, diagonal);
  // A little over for a disc, or a film of floor would be left along a stepped wall.
  const reach = STRAIGHT * (shape === 'disc' ? radius + 1 : radius);
  for (let index = 0; index < walls.length; index++) {
    open[index] = distances[index]! <= reach && !walls[index] ? 1 : 0;
  }
  const covered = fromMargin();

  const outside = new Uint8Array(mask.solid.length);
  for (let y = 0, index = 0; y < mask.height; y++) {
    for (let x = 0; x < mask.width; x++) outside[index++] = +(covered[rowStart(y) + x] === 1);
  }
  return outside;
}
