/** What the page takes on. The library goes further, but a save has to fit in local storage. */
import { FormatError, InputError, type Size } from '@grid-games/grid-core';

/** The sides of a generated maze, in cells. */
export const MIN_SIDE = 2;
export const MAX_SIDE = 500;
export const MAX_SEED_LENGTH = 100;
export const MAX_NAME_LETTERS = 8;

/** An opened maze. */
const MAX_PLACES = 4_500_000;
export const MAX_CODE_LENGTH = 1_000_000;

export const MAX_FILE_BYTES = 32 * 2 ** 20;
/** Of a text or an SVG drawing: enough for the largest maze, with a comma after each tile. */
export const MAX_TEXT_BYTES = 10 * 2 ** 20;
const MAX_PICTURE_SIDE = 8192;
const MAX_PICTURE_PIXELS = 25_000_000;

export function checkSeedLength(seed: string): void {
  if (seed.length > MAX_SEED_LENGTH)
    throw new InputError('long-seed', 'The seed is too long.', {
      field: 'seed',
      limit: MAX_SEED_LENGTH,
    });
}

export function checkLength(source: Blob | string, limit: number): void {
  const value = typeof source === 'string' ? source.length : source.size;
  if (value > limit)
    throw new FormatError('file-too-large', 'The file is too large.', { value, limit });
}

export function checkPictureSize({ width, height }: Size): void {
  if (Math.max(width, height) <= MAX_PICTURE_SIDE && width * height <= MAX_PICTURE_PIXELS) return;
  const details = { max: MAX_PICTURE_SIDE, limit: MAX_PICTURE_PIXELS };
  throw new InputError('picture-too-large', 'The picture has too many pixels.', details);
}

export function mazeTooLarge(): InputError {
  return new InputError('maze-too-large', 'The maze is too large.', { limit: MAX_PLACES });
}

export function checkPlayable({ width, height }: Size): void {
  if (width * height > MAX_PLACES) throw mazeTooLarge();
}
