/** Records are kept for each size and mode. A category is stored, so its form never changes. */
import type { Setup } from './rules.js';

export const LEVELS = ['beginner', 'intermediate', 'expert'] as const;
export const MODES = ['no-guess', 'opening', 'classic'] as const;

type Dimensions = Readonly<Record<'width' | 'height' | 'mines', number>>;

export const sizeKey = ({ width, height, mines }: Dimensions): string =>
  `${width}x${height}x${mines}`;

export function categoryOf(setup: Setup): string {
  if ('layout' in setup) return 'known';
  return setup.start ? 'daily' : `${sizeKey(setup)}:${setup.mode}`;
}
