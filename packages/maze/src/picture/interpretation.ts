import type { Maze, PictureLayout } from '../maze.js';
import type { Mask } from '../tiles.js';
import { tileBlocks } from './block-lattice.js';
import type { Colours } from './colours.js';
import { extentOf, greatest, keepOnly, labelComponents, type Components } from './components.js';
import { findDrawing } from './drawing.js';
import { tileFinely } from './fine-tiles.js';
import { findFloor, type Floor } from './floor.js';
import { strokeWidthsOf, type StrokeWidths } from './stroke-widths.js';
import { findInk } from './ink.js';
import { tileLines } from './line-lattice.js';
import { findOutside, type StructuringElement } from './outside.js';
import type { Tiling } from './tiling.js';
import { marksAmong, type Mark } from './marks.js';
import type { Separation } from './separations.js';

/** Walls are thin if a corridor is this many times as wide. */
const THIN = 2.5;
/**
 * The structuring element's radius in corridors: an opening more than twice as wide as this is no
 * gap.
 */
const RADIUS_IN_CORRIDORS = 2.5;
/** The same for a lattice, in tiles. */
const RADIUS_IN_TILES = 4;
/** A maze's floor is mostly one piece. That of a pattern or of noise is thousands. */
const LEAST_CONNECTED = 0.1;
/** A floor whose corridors are wider than this share of it is one bare room. */
const WIDEST_CORRIDOR = 0.55;

/** A letter or an arrow reaches less far than this share of the longest wall. */
const LARGEST_LETTER = 1 / 8;

export type NoMaze = 'no-walls' | 'no-passages';

/** A picture, understood by one separation of its walls from its floor. */
export interface Interpretation extends StrokeWidths {
  readonly kind: Maze['kind'];
  readonly floor: Floor;
  readonly picture: PictureLayout;
  /** For each pixel, 1 if it was taken for wall. */
  readonly ink: Uint8Array;
  readonly marks: readonly Mark[];
  /** How many separate pieces of wall there are. */
  readonly pieces: number;
  /** How much of the picture's variance its two tones explain. */
  readonly clarity: number;
  /** The share of the drawing's pixels that are floor. */
  readonly openness: number;
}

function tileLattice(drawing: Mask, widths: StrokeWidths): Tiling | undefined {
  if (widths.corridor === 1) return tileFinely(drawing, 1);
  return widths.corridor >= THIN * widths.wall
    ? (tileLines(drawing, widths) ?? tileBlocks(drawing, widths))
    : (tileBlocks(drawing, widths) ?? tileLines(drawing, widths));
}

/** The tiles without the pieces that are too small to be outer wall, such as letters and arrows. */
function withoutLettering(tiles: Mask, pieces: Components): Mask {
  const least = LARGEST_LETTER * extentOf(greatest(pieces.components, extentOf));
  return keepOnly(tiles, pieces, (piece) => extentOf(piece) > least);
}

/** Reads a picture by one separation, or says why that gives no maze. */
export function interpretPicture(
  separation: Separation,
  colours: Colours,
): Interpretation | NoMaze {
  const { tones } = separation;
  const ink = findInk(separation, colours);
  const drawing = findDrawing(ink);
  if (!drawing) return 'no-walls';
  const widths = strokeWidthsOf(drawing);
  const { corridor } = widths;
  const lattice = tileLattice(drawing, widths);
  const tiling = lattice ?? tileFinely(drawing, corridor);
  const element: StructuringElement = lattice
    ? { shape: 'square', radius: RADIUS_IN_TILES }
    : { shape: 'disc', radius: Math.ceil((RADIUS_IN_CORRIDORS * corridor) / tiling.columns[1]!) };
  const pieces = labelComponents(tiling, tiling.solid, 1, { diagonal: true });
  if (pieces.components.length === 0) return 'no-walls';
  const outline = separation.clutter ? withoutLettering(tiling, pieces) : tiling;
  const floor = findFloor(tiling, findOutside(outline, element));
  if (!floor || floor.connected < LEAST_CONNECTED || floor.main.area < 3) return 'no-passages';

  const columns = tiling.columns.map((edge) => edge + drawing.box.left);
  const rows = tiling.rows.map((edge) => edge + drawing.box.top);
  const { left, top, right, bottom } = floor.main;
  const span = Math.max(columns[right]! - columns[left]!, rows[bottom]! - rows[top]!);
  if (corridor > WIDEST_CORRIDOR * span) return 'no-walls';
  const speck = lattice ? 1 : corridor / tiling.columns[1]!;
  return {
    kind: lattice ? 'tiles' : 'pixels',
    floor,
    picture: { width: tones.width, height: tones.height, columns, rows },
    ...widths,
    ink: ink.solid,
    marks: marksAmong(ink.drawnOver, corridor),
    pieces: pieces.components.filter((piece) => extentOf(piece) > speck).length,
    clarity: tones.clarity,
    openness: 1 - drawing.solid.reduce((sum, wall) => sum + wall, 0) / drawing.solid.length,
  };
}
