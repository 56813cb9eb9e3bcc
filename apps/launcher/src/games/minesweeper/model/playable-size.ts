import { InputError, type Size } from '@grid-games/grid-core';

export const MIN_SIDE = 2;
export const MAX_SIDE = 100;

/** Refuses a board from a file that the page could not show. The formats allow larger ones. */
export function checkShowable({ width, height }: Size, min = 1): void {
  if (Math.min(width, height) >= min && Math.max(width, height) <= MAX_SIDE) return;
  const message = `A side may have from ${min} to ${MAX_SIDE} cells.`;
  throw new InputError('unplayable-size', message, { min, max: MAX_SIDE });
}
