/** Clears a photograph of what lies round its maze: the edge of the sheet, a desk, writing. */
import { indexOf, type Point } from '@grid-games/grid-core';
import type { Mask } from '../tiles.js';
import { keepOnly, labelComponents, type Bounds } from './components.js';
import { strokeWidthsOf } from './stroke-widths.js';

/** For each label, the length of its outline. Walls have far more of it than any other ink. */
function outlines(
  { width, solid }: Mask,
  count: number,
  labelAt: (index: number) => number,
): Uint32Array {
  const lengths = new Uint32Array(count + 1);
  for (let index = width; index < solid.length; index++) {
    if (solid[index]) lengths[labelAt(index)]! += 2 - solid[index - 1]! - solid[index - width]!;
  }
  return lengths;
}

function longest(lengths: Uint32Array): number {
  return lengths.reduce((best, length, label) => (length > lengths[best]! ? label : best), 0);
}

/** Drops what runs off the picture, unless the maze itself reaches an edge. */
function withoutCutOff(ink: Mask, anchor: number | undefined): Mask {
  const { labels, components } = labelComponents(ink, ink.solid, 1, { diagonal: true });
  const isCutOff = ({ left, top, right, bottom }: Bounds): boolean =>
    left === 0 || top === 0 || right === ink.width || bottom === ink.height;
  const main =
    anchor === undefined
      ? longest(outlines(ink, components.length, (index) => labels[index]!))
      : labels[anchor]!;
  if (main === 0 || isCutOff(components[main - 1]!)) return ink;
  return keepOnly(ink, { labels, components }, (piece) => !isCutOff(piece));
}

/**
 * The ink that hangs together with the maze, in which no wall is more than a corridor from the next.
 * The maze is the one that has the pixel `within`, or else the one with the most wall.
 */
export function withoutClutter(all: Mask, within?: Point): Mask {
  const anchor = within && all.solid[indexOf(all, within)] ? indexOf(all, within) : undefined;
  const ink = withoutCutOff(all, anchor);
  const { width, solid } = ink;
  const side = strokeWidthsOf(ink).corridor + 1;
  const size = { width: Math.ceil(width / side), height: Math.ceil(ink.height / side) };
  const blockOf = (index: number): number =>
    Math.floor(index / width / side) * size.width + Math.floor((index % width) / side);
  const inked = new Uint8Array(size.width * size.height);
  for (let index = 0; index < solid.length; index++) if (solid[index]) inked[blockOf(index)] = 1;

  const { labels, components } = labelComponents(size, inked, 1, { diagonal: true });
  const groupAt = (index: number): number => labels[blockOf(index)]!;
  const main =
    anchor === undefined ? longest(outlines(ink, components.length, groupAt)) : groupAt(anchor);
  return { ...ink, solid: solid.map((wall, index) => +(wall === 1 && groupAt(index) === main)) };
}
