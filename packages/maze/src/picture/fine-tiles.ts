import type { Mask } from '../tiles.js';
import type { Tiling } from './tiling.js';

/** A corridor keeps at least this many places across it, which is enough for a smooth glide. */
const PLACES_ACROSS = 8;
/** From this width, a corridor can spare a pixel on each side to seal pinholes in its walls. */
const LEAST_SEALED_CORRIDOR = 10;

/** Cuts a drawing into small squares. Any ink makes a square solid, so no thin wall is lost. */
export function tileFinely(drawing: Mask, corridor: number): Tiling {
  const side = Math.max(1, Math.floor(corridor / PLACES_ACROSS));
  const seal = corridor >= LEAST_SEALED_CORRIDOR ? 1 : 0;
  const width = Math.ceil(drawing.width / side);
  const height = Math.ceil(drawing.height / side);
  const solid = new Uint8Array(width * height);
  const band = (pixel: number, count: number): number =>
    Math.min(Math.max(Math.floor(pixel / side), 0), count - 1);
  for (let y = 0; y < drawing.height; y++) {
    for (let x = 0; x < drawing.width; x++) {
      if (!drawing.solid[y * drawing.width + x]) continue;
      for (let row = band(y - seal, height); row <= band(y + seal, height); row++) {
        const last = row * width + band(x + seal, width);
        for (let tile = row * width + band(x - seal, width); tile <= last; tile++) solid[tile] = 1;
      }
    }
  }
  const edges = (count: number, end: number): number[] =>
    Array.from({ length: count + 1 }, (_, index) => Math.min(index * side, end));
  return {
    width,
    height,
    solid,
    columns: edges(width, drawing.width),
    rows: edges(height, drawing.height),
  };
}
