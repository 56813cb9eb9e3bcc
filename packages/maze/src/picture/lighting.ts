import type { Size } from '@grid-games/grid-core';

/** Light is judged in about this many patches each way, each wide enough to show some paper. */
const PATCHES = 12;
const SMALLEST_PATCH = 8;
/** A patch with nothing brighter than this share of the brightest is ink, and not shadow. */
const DEEPEST_SHADOW = 0.3;

/** Evens out the light on a photograph, by dividing each pixel by the paper's level near it. */
export function evenlyLit({ width, height }: Size, brightness: Uint8Array): Uint8Array {
  const side = Math.max(SMALLEST_PATCH, Math.ceil(Math.max(width, height) / PATCHES));
  // A sliver left at the edge might show no paper, so it joins the patch before it.
  const [columns, rows] = [
    Math.max(1, Math.floor(width / side)),
    Math.max(1, Math.floor(height / side)),
  ];
  const patchOf = (pixel: number, count: number): number =>
    Math.min(Math.floor(pixel / side), count - 1);
  const paper = new Uint8Array(columns * rows);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const patch = patchOf(y, rows) * columns + patchOf(x, columns);
      paper[patch] = Math.max(paper[patch]!, brightness[y * width + x]!);
    }
  }

  const darkest = Math.max(1, DEEPEST_SHADOW * Math.max(...paper));
  const blend = (count: number, pixel: number, levelOf: (patch: number) => number): number => {
    const position = Math.min(Math.max(pixel / side - 0.5, 0), count - 1);
    const before = levelOf(Math.floor(position));
    return before + (levelOf(Math.ceil(position)) - before) * (position % 1);
  };
  const lit = new Uint8Array(brightness.length);
  for (let y = 0; y < height; y++) {
    const levels = Array.from({ length: columns }, (_, column) =>
      blend(rows, y, (row) => Math.max(darkest, paper[row * columns + column]!)),
    );
    const levelOf = (column: number): number => levels[column]!;
    for (let x = 0, index = y * width; x < width; x++, index++) {
      lit[index] = Math.min(255, (255 * brightness[index]!) / blend(columns, x, levelOf));
    }
  }
  return lit;
}
