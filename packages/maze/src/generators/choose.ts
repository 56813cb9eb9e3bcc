import type { Random, Size } from '@grid-games/grid-core';
import type { Carver } from './carver.js';

export const NONE = -1;

/** Any neighbour of a cell, each equally likely. */
export function anyNeighbour({ width, height }: Size, cell: number, random: Random): number {
  for (;;) {
    const way = random.below(4);
    if (way === 0 && cell >= width) return cell - width;
    if (way === 1 && (cell + 1) % width !== 0) return cell + 1;
    if (way === 2 && cell < width * (height - 1)) return cell + width;
    if (way === 3 && cell % width !== 0) return cell - 1;
  }
}

/** A random one of a cell's carved neighbours, or of its uncarved ones; or else `NONE`. */
export function neighbourThatIs(
  carved: boolean,
  carver: Carver,
  cell: number,
  random: Random,
): number {
  const { width, height } = carver;
  const x = cell % width;
  const up = +(cell >= width && carver.isCarved(cell - width) === carved);
  const right = +(x < width - 1 && carver.isCarved(cell + 1) === carved);
  const down = +(cell < width * (height - 1) && carver.isCarved(cell + width) === carved);
  const left = +(x > 0 && carver.isCarved(cell - 1) === carved);
  const count = up + right + down + left;
  if (count === 0) return NONE;
  const choice = count === 1 ? 0 : random.below(count);
  if (choice < up) return cell - width;
  if (choice < up + right) return cell + 1;
  return choice < up + right + down ? cell + width : cell - 1;
}
