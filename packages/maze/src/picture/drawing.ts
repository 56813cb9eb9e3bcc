import type { Mask } from '../tiles.js';
import {
  boxAround,
  extentOf,
  findRegions,
  greatest,
  sizeOf,
  type Box,
  type Region,
} from './regions.js';

/** A maze's walls, cut out of a picture. */
export interface Drawing extends Mask {
  readonly box: Box;
}

const MOST_FRAMES = 3;
/** If the longest wall reaches over less of the ink than this, the ink is writing or a pattern. */
const LEAST_REACH = 1 / 5;

function overlap(first: Box, second: Box): boolean {
  const sideways = first.left < second.right && second.left < first.right;
  return sideways && first.top < second.bottom && second.top < first.bottom;
}

/** Sorts walls into groups whose boxes stand clear of each other. */
function groupsOf(walls: readonly Box[]): Box[][] {
  const groups: Box[][] = [];
  for (const wall of walls) {
    const group = [wall];
    const meets = (other: Box[]): boolean => overlap(boxAround(other), boxAround(group));
    for (let index = groups.findIndex(meets); index >= 0; index = groups.findIndex(meets)) {
      group.push(...groups.splice(index, 1).flat());
    }
    groups.push(group);
  }
  return groups;
}

/**
 * The box of the largest maze on a sheet. A route cuts a maze's walls into two pieces that interlock,
 * so where no group has two, the pieces are the sides of one straight route.
 */
function largestMaze(walls: readonly Box[]): Box {
  const groups = groupsOf(walls);
  if (groups.every((group) => group.length === 1)) return boxAround(walls);
  return greatest(groups.map(boxAround), extentOf);
}

/** The box round the long walls, which leaves out titles, rules and arrows. */
function boxOfWalls(regions: readonly Region[]): Box {
  const breadth = (box: Box): number => Math.min(box.right - box.left, box.bottom - box.top);
  const longest = greatest(regions, (region) => extentOf(region) + breadth(region));
  const long = regions.filter((region) => 5 * extentOf(region) >= extentOf(longest));
  const core = largestMaze(
    long.filter(
      (region) =>
        3 * extentOf(region) >= extentOf(longest) && 6 * breadth(region) >= breadth(longest),
    ),
  );
  // A long, thin piece is a rule under a title if it stands apart, and outer wall if it does not.
  return long.reduce(
    (box, region) => (overlap(box, region) ? boxAround([box, region]) : box),
    core,
  );
}

/** Whether a region goes all round a box, without a gap and without reaching into it. */
function isFrame(frame: Region, inner: Box, labelAt: (x: number, y: number) => number): boolean {
  const touches = (left: number, top: number, right: number, bottom: number): boolean => {
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) if (labelAt(x, y) === frame.label) return true;
    }
    return false;
  };
  if (4 * extentOf(inner) < extentOf(frame)) return false;
  for (let y = inner.top; y < inner.bottom; y++) {
    if (!touches(frame.left, y, inner.left, y + 1)) return false;
    if (!touches(inner.right, y, frame.right, y + 1)) return false;
  }
  for (let x = inner.left; x < inner.right; x++) {
    if (!touches(x, frame.top, x + 1, inner.top)) return false;
    if (!touches(x, inner.bottom, x + 1, frame.bottom)) return false;
  }
  return !touches(inner.left, inner.top, inner.right, inner.bottom);
}

/** Cuts away margins, frames and captions. `undefined` means that the ink has no long walls. */
export function findDrawing(ink: Mask): Drawing | undefined {
  const found = findRegions(ink, ink.solid, 1, { diagonal: true });
  const labelAt = (x: number, y: number): number => found.labels[y * ink.width + x]!;
  let { regions } = found;
  for (let frames = 0; frames < MOST_FRAMES && regions.length > 1; frames++) {
    const outermost = greatest(regions, extentOf);
    const others = regions.filter((region) => region !== outermost);
    if (!isFrame(outermost, boxOfWalls(others), labelAt)) break;
    regions = others;
  }
  if (regions.length === 0) return undefined;
  const box = boxOfWalls(regions);
  if (extentOf(greatest(regions, extentOf)) < LEAST_REACH * extentOf(box)) return undefined;

  const { width, height } = sizeOf(box);
  const solid = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (box.top + y) * ink.width + box.left;
    solid.set(ink.solid.subarray(start, start + width), y * width);
  }
  return { width, height, solid, box };
}
