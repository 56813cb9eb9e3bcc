import type { Maze, PictureLayout } from '../maze.js';
import type { Mask } from '../tiles.js';
import { tileBlocks } from './block-lattice.js';
import type { Colours } from './colour-marks.js';
import { findDrawing } from './drawing.js';
import { tileFinely } from './fine-tiles.js';
import { findFloor, type Floor } from './floor.js';
import { strokeWidthsOf, type StrokeWidths } from './stroke-widths.js';
import { findInk } from './ink.js';
import { tileLines } from './line-lattice.js';
import type { StructuringElement } from './outside.js';
import type { Tiling } from './tiling.js';
import type { Tones } from './tones.js';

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

/** A picture, understood with one of its tones as the walls. */
export interface Interpretation {
  readonly kind: Maze['kind'];
  readonly floor: Floor;
  readonly picture: PictureLayout;
  /** How wide a corridor is, in pixels. */
  readonly corridor: number;
  /** The share of the drawing's pixels that are floor. */
  readonly openness: number;
}

function tileLattice(drawing: Mask, widths: StrokeWidths): Tiling | undefined {
  if (widths.corridor === 1) return tileFinely(drawing, 1);
  return widths.corridor >= THIN * widths.wall
    ? (tileLines(drawing, widths) ?? tileBlocks(drawing, widths))
    : (tileBlocks(drawing, widths) ?? tileLines(drawing, widths));
}

/** Reads a picture with one tone as the walls, or says why that gives no maze. */
export function interpretPicture(
  tones: Tones,
  colours: Colours,
  walls: 'dark' | 'light',
): Interpretation | 'no-walls' | 'no-passages' {
  const drawing = findDrawing(findInk(tones, colours, walls));
  if (!drawing) return 'no-walls';
  const widths = strokeWidthsOf(drawing);
  const { corridor } = widths;
  const lattice = tileLattice(drawing, widths);
  const tiling = lattice ?? tileFinely(drawing, corridor);
  const element: StructuringElement = lattice
    ? { shape: 'square', radius: RADIUS_IN_TILES }
    : { shape: 'disc', radius: Math.ceil((RADIUS_IN_CORRIDORS * corridor) / tiling.columns[1]!) };
  const floor = findFloor(tiling, element);
  if (!floor || floor.connected < LEAST_CONNECTED || floor.main.area < 3) return 'no-passages';

  const columns = tiling.columns.map((edge) => edge + drawing.box.left);
  const rows = tiling.rows.map((edge) => edge + drawing.box.top);
  const { left, top, right, bottom } = floor.main;
  const span = Math.max(columns[right]! - columns[left]!, rows[bottom]! - rows[top]!);
  if (corridor > WIDEST_CORRIDOR * span) return 'no-walls';
  return {
    kind: lattice ? 'tiles' : 'pixels',
    floor,
    picture: { width: tones.width, height: tones.height, columns, rows },
    corridor,
    openness: 1 - drawing.solid.reduce((sum, wall) => sum + wall, 0) / drawing.solid.length,
  };
}
