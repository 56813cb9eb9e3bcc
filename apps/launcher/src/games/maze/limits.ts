/** What the page takes on. The library goes further, but a save has to fit in local storage. */
import { InputError, type Size } from '@grid-games/grid-core';

/** The sides of a generated maze, in cells. */
export const MIN_SIDE = 2;
export const MAX_SIDE = 500;
export const MAX_SEED_LENGTH = 100;

/** An opened maze. */
export const MAX_PLACES = 4_500_000;
export const MAX_CODE_LENGTH = 1_000_000;

export const MAX_FILE_BYTES = 32 * 2 ** 20;
export const MAX_PICTURE_SIDE = 8192;
export const MAX_PICTURE_PIXELS = 25_000_000;

export function mazeTooLarge(): InputError {
  return new InputError('maze-too-large', 'The maze is too large.', { limit: MAX_PLACES });
}

export function checkPlayable({ width, height }: Size): void {
  if (width * height > MAX_PLACES) throw mazeTooLarge();
}
