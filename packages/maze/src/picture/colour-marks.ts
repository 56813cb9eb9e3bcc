import type { Point } from '@grid-games/grid-core';
import { extentOf, labelComponents, type Component, type Components } from './components.js';
import type { Picture, Tones } from './tones.js';

const GREEN = 1;
const RED = 2;
/** How far a mark's own channel must stand above the other two. */
const LEAST_GREEN = 40;
const LEAST_RED = 60;
/** Below this, a tint is colour that JPEG has smeared over a black wall. */
const LEAST_CHANNEL = 90;

/** The patches of green and of red that are drawn over a maze, and are no part of its walls. */
export interface Colours {
  readonly green?: Components;
  readonly red?: Components;
}

function hueAt(data: ArrayLike<number>, offset: number): number {
  const red = data[offset]!;
  const green = data[offset + 1]!;
  const blue = data[offset + 2]!;
  if (data[offset + 3]! < 128 || Math.max(red, green) < LEAST_CHANNEL) return 0;
  if (green - Math.max(red, blue) >= LEAST_GREEN) return GREEN;
  const redness = red - Math.max(green, blue);
  return redness >= LEAST_RED && redness > Math.abs(green - blue) ? RED : 0;
}

export function findColours(picture: Picture, tones: Tones): Colours {
  const hues = new Uint8Array(tones.brightness.length);
  const counts = [0, 0, 0];
  const middle = (tones.dark + tones.light) / 2;
  let dark = 0;
  for (let index = 0; index < hues.length; index++) {
    const hue = (hues[index] = hueAt(picture.data, 4 * index));
    counts[hue]!++;
    if (hue === 0 && tones.brightness[index]! < middle) dark++;
  }
  // A colour is the walls or the paper if, without it, there is little of one of those left.
  const scarcer = Math.min(dark, counts[0]! - dark);
  const patches = (hue: number): Components | undefined =>
    counts[hue] === 0 || counts[hue]! > 2 * scarcer
      ? undefined
      : labelComponents(picture, hues, hue, { diagonal: true });
  return { green: patches(GREEN), red: patches(RED) };
}

/** Whether a patch is more than a speck of noise, beside corridors of this width. */
export function isDeliberate(patch: Component, corridor: number): boolean {
  return corridor < 4 || patch.area >= Math.max(6, corridor ** 2 / 50);
}

/** The middles of the largest patches. One that runs far is a route that someone drew, no mark. */
export function marksAmong(patches: Components | undefined, corridor: number): Point[] {
  const marks = (patches?.components ?? [])
    .filter((patch) => isDeliberate(patch, corridor) && extentOf(patch) <= 8 * corridor + 8)
    .sort((first, second) => second.area - first.area);
  return marks
    .filter((mark) => 2 * mark.area > marks[0]!.area)
    .slice(0, 16)
    .map((mark) => ({ x: (mark.left + mark.right) / 2, y: (mark.top + mark.bottom) / 2 }));
}
