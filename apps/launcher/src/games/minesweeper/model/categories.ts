/** Records are kept for each size and mode. A category is stored, so its form never changes. */
import { levels } from '@grid-games/minesweeper';
import { text } from '../messages/index.js';

export const LEVELS = ['beginner', 'intermediate', 'expert'] as const;
export const MODES = ['no-guess', 'opening', 'classic'] as const;

type Dimensions = Readonly<Record<'width' | 'height' | 'mines', number>>;

export const sizeKey = ({ width, height, mines }: Dimensions): string =>
  `${width}x${height}x${mines}`;

export function categoryName(category: string): string {
  if (category === 'known' || category === 'daily') return text.categories[category];
  const [size = '', modeKey] = category.split(':');
  const mode = MODES.find((name) => name === modeKey);
  if (mode === undefined) return category;
  const level = LEVELS.find((name) => sizeKey(levels[name]) === size);
  const [width = 0, height = 0, mines = 0] = size.split('x').map(Number);
  const sizeName = level ? text.levels[level] : text.dimensions(width, height, mines);
  return text.category(sizeName, text.modes[mode]);
}
