/** Records are kept for each size, mode and chosen grade. A category is stored, so its form never changes. */
import { reasonings, type Reasoning } from '@grid-games/minesweeper';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import { LEVELS, sizeKey, sizeName, SIZES } from './ladder.js';

export const MODES = ['no-guess', 'fair', 'opening', 'classic'] as const;

export const gradeIn = (chosen: string | undefined): Reasoning | undefined =>
  reasonings.find((name) => name === chosen);

/** The name of a size's level, or else its figures. */
export function levelName(key: string): string {
  const level = LEVELS.find((name) => sizeKey(SIZES[name]) === key);
  const [width = 0, height = 0, mines = 0] = key.split('x').map(Number);
  return level ? cardText.levels[level] : sizeName({ width, height, mines });
}

export function modeName(mode: (typeof MODES)[number], grade: Reasoning | undefined): string {
  return grade ? text.graded(text.modes[mode], text.hardness[grade]) : text.modes[mode];
}

export function categoryName(category: string): string {
  if (category === 'known' || category === 'daily') return text.categories[category];
  const [size = '', modeKey, gradeKey] = category.split(':');
  const mode = MODES.find((name) => name === modeKey);
  const grade = gradeIn(gradeKey);
  return mode ? text.category(levelName(size), modeName(mode, grade)) : category;
}
