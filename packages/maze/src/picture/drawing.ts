import type { Mask } from '../tiles.js';
import {
  boxAround,
  extentOf,
  labelComponents,
  greatest,
  sizeOf,
  type Bounds,
  type Component,
} from './components.js';

/** A maze's walls, cut out of a picture. */
interface Drawing extends Mask {
  readonly box: Bounds;
}

const MOST_FRAMES = 3;
/** If the longest wall reaches over less of the ink than this, the ink is writing or a pattern. */
const LEAST_REACH = 1 / 5;

function overlap(first: Bounds, second: Bounds): boolean {
  const sideways = first.left < second.right && second.left < first.right;
  return sideways && first.top < second.bottom && second.top < first.bottom;
}

/** Sorts walls into groups whose boxes stand clear of each other. */
function groupsOf(walls: readonly Bounds[]): Bounds[][] {
  const groups: Bounds[][] = [];
  for (const wall of walls) {
    const group = [wall];
    const meets = (other: Bounds[]): boolean => overlap(boxAround(other), boxAround(group));
    for (let index = groups.findIndex(meets); index >= 0; index = groups.findIndex(meets)) {
      group.push(...groups.splice(index, 1).flat());
    }
    groups.push(group);
  }
  return groups;
}

/**
 * The box of the largest maze on a sheet. A route cuts a maze's walls into two pieces that
 * interlock, so where no group has two, the pieces are the sides of one straight route.
 */
function largestMaze(walls: readonly Bounds[]): Bounds {
  const groups = groupsOf(walls);
  if (groups.every((group) => group.length === 1)) return boxAround(walls);
  return greatest(groups.map(boxAround), extentOf);
}

/** The box round the long walls, which leaves out titles, rules and arrows. */
function boxOfWalls(components: readonly Component[]): Bounds {
  const breadth = (box: Bounds): number => Math.min(box.right - box.left, box.bottom - box.top);
  const longest = greatest(components, (component) => extentOf(component) + breadth(component));
  const long = components.filter((component) => 5 * extentOf(component) >= extentOf(longest));
  const core = largestMaze(
    long.filter(
      (component) =>
        3 * extentOf(component) >= extentOf(longest) && 6 * breadth(component) >= breadth(longest),
    ),
  );
  // A long, thin piece is a rule under a title if it stands apart, and outer wall if it does not.
  return long.reduce(
    (box, component) => (overlap(box, component) ? boxAround([box, component]) : box),
    core,
  );
}

/** Whether a component goes all round a box, without a gap and without reaching into it. */
function isFrame(
  frame: Component,
  inner: Bounds,
  labelAt: (x: number, y: number) => number,
): boolean {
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
  const found = labelComponents(ink, ink.solid, 1, { diagonal: true });
  const labelAt = (x: number, y: number): number => found.labels[y * ink.width + x]!;
  let { components } = found;
  for (let frames = 0; frames < MOST_FRAMES && components.length > 1; frames++) {
    const outermost = greatest(components, extentOf);
    const others = components.filter((component) => component !== outermost);
    if (!isFrame(outermost, boxOfWalls(others), labelAt)) break;
    components = others;
  }
  if (components.length === 0) return undefined;
  const box = boxOfWalls(components);
  if (extentOf(greatest(components, extentOf)) < LEAST_REACH * extentOf(box)) return undefined;

  const { width, height } = sizeOf(box);
  const solid = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (box.top + y) * ink.width + box.left;
    solid.set(ink.solid.subarray(start, start + width), y * width);
  }
  return { width, height, solid, box };
}
