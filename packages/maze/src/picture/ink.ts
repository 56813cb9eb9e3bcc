import type { Mask } from '../tiles.js';
import { withoutClutter } from './clutter.js';
import { isBlob, isDeliberate, isWallLike, type Colours, type Patch } from './colours.js';
import { strokeWidthsOf, type StrokeWidths } from './stroke-widths.js';
import { extentOf, keepOnly, labelComponents, type Bounds } from './components.js';
import type { Separation } from './separations.js';

/** In narrower corridors a lone pixel is a post and not a speck, and a faint one is floor. */
const LEAST_FINE_CORRIDOR = 4;
const LARGEST_SPECK = 4;
/** A hairline that falls between two pixels leaves each about this share of full ink. */
const FAINTEST_LINE = 0.28;

/** Halos are cleared round no more marks than this. */
const MOST_HALOS = 100;

/** The boxes in which the blurred edge or the outline of a mark may be left as ink. */
function halosOf(patches: readonly Patch[], corridor: number): Bounds[] {
  const small = patches.filter((patch) => extentOf(patch) <= 5 * corridor).slice(0, MOST_HALOS);
  return small.map((patch) => {
    const by = 2 + extentOf(patch) / 16;
    return {
      left: patch.left - by,
      top: patch.top - by,
      right: patch.right + by,
      bottom: patch.bottom + by,
    };
  });
}

/** The ink without specks, or any piece that lies wholly in one of some boxes. */
function withoutSpecks(mask: Mask, boxes: readonly Bounds[] = []): Mask {
  const pieces = labelComponents(mask, mask.solid, 1, { diagonal: true });
  return keepOnly(mask, pieces, ({ area, left, top, right, bottom }) => {
    const holds = (box: Bounds): boolean =>
      box.left <= left && box.top <= top && box.right >= right && box.bottom >= bottom;
    return area > LARGEST_SPECK && !boxes.some(holds);
  });
}

/** Adds the ridges of faint lines, which a threshold alone would leave full of holes. */
function addFaintLines({ width, height, solid }: Mask, inkAt: (index: number) => number): void {
  const isRidge = (index: number, across: number): boolean => {
    const ink = inkAt(index);
    const beside = Math.max(inkAt(index - across), inkAt(index + across));
    const beyond = Math.max(inkAt(index - 2 * across), inkAt(index + 2 * across));
    return ink >= beside && ink - beyond >= FAINTEST_LINE / 2;
  };
  for (let y = 2; y < height - 2; y++) {
    for (let index = y * width + 2; index < (y + 1) * width - 2; index++) {
      if (solid[index] || inkAt(index) < FAINTEST_LINE) continue;
      if (isRidge(index, 1) || isRidge(index, width)) solid[index] = 1;
    }
  }
}

/** The patches that are dots, or whose hue is in no ink long enough to be a wall. */
function apartFromWalls(
  patches: Patch[],
  colours: Colours,
  ink: Mask,
  widths: StrokeWidths,
): Patch[] {
  if (patches.length === 0) return patches;
  const { labels, components } = labelComponents(ink, ink.solid, 1, { diagonal: true });
  const isWall = [false, ...components.map((piece) => isWallLike(piece, widths))];
  const isInWall = new Uint8Array(colours.patches.length + 1);
  for (let index = 0; index < labels.length; index++) {
    if (isWall[labels[index]!]) isInWall[colours.labels[index]!] = 1;
  }
  const isDot = (patch: Patch): boolean =>
    isBlob(patch, widths) && extentOf(patch) >= widths.corridor / 2;
  // A photograph breaks a wall's colour into scraps, which are no marks.
  const wallHues = new Set(
    patches.filter((it) => isInWall[it.label] && !isDot(it)).map((it) => it.hue),
  );
  return patches.filter((patch) => !wallHues.has(patch.hue) || isDot(patch));
}

/** The pixels that are wall, and the patches of colour that are drawn over the floor. */
export interface Ink extends Mask {
  readonly drawnOver: readonly Patch[];
}

export function findInk(
  { tones, walls, hasColouredWalls, clutter }: Separation,
  colours: Colours,
): Ink {
  const { width, height, brightness } = tones;
  const [full, paper] = walls === 'dark' ? [tones.dark, tones.light] : [tones.light, tones.dark];
  const inks = Float32Array.from({ length: 256 }, (_, level) => (level - paper) / (full - paper));
  const inkAt = (index: number): number => inks[brightness[index]!]!;
  const solid = new Uint8Array(brightness.length);
  for (let index = 0; index < solid.length; index++) solid[index] = inkAt(index) >= 0.5 ? 1 : 0;

  const plain = { width, height, solid };
  const widths = strokeWidthsOf(withoutSpecks(plain));
  const isFine = widths.corridor >= LEAST_FINE_CORRIDOR;
  if (isFine) addFaintLines(plain, inkAt);
  const patches = colours.patches.filter((patch) => isDeliberate(patch, widths.corridor));
  const drawnOver = hasColouredWalls ? apartFromWalls(patches, colours, plain, widths) : patches;
  const isErased = new Uint8Array(colours.patches.length + 1);
  for (const { label } of drawnOver) isErased[label] = 1;
  const { labels } = colours;
  for (let index = 0; index < labels.length; index++)
    if (isErased[labels[index]!]) solid[index] = 0;
  const clean = isFine ? withoutSpecks(plain, halosOf(drawnOver, widths.corridor)) : plain;
  return { ...(clutter ? withoutClutter(clean, clutter.around) : clean), drawnOver };
}
