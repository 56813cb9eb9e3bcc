import { levels } from '@grid-games/minesweeper';
import { choiceField, numberIn, optionIn, type Field, type SetupForm } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { categoryName, LEVELS, MODES, sizeKey } from './categories.js';
import type { Setup } from './rules.js';

const levelField: Field = {
  kind: 'choice',
  name: 'level',
  label: text.level,
  options: [
    ...LEVELS.map((value) => {
      const { width, height, mines } = levels[value];
      return { value, label: text.levels[value], detail: text.dimensions(width, height, mines) };
    }),
    { value: 'custom', label: text.levels.custom },
  ],
};

const customFields = (['width', 'height', 'mines'] as const).map((name): Field => ({
  kind: 'number',
  name,
  label: text[name],
}));

const modeField = choiceField('mode', text.mode, text.modes);

export function describeSetup(setup: Setup): string {
  if ('mode' in setup) return categoryName(`${sizeKey(setup)}:${setup.mode}`);
  return text.category(text.categories.known, `${setup.width} × ${setup.height}`);
}

export const setupForm: SetupForm<Setup> = {
  defaults: { level: 'beginner', mode: 'no-guess', width: '20', height: '20', mines: '60' },
  fields: ({ level, mode }) => [
    levelField,
    ...(level === 'custom' ? customFields : []),
    { ...modeField, hint: text.modeHints[optionIn(mode, MODES)] },
  ],
  setup({ level, mode, width, height, mines }, seed) {
    const preset = LEVELS.find((name) => name === level);
    const size = preset
      ? levels[preset]
      : { width: numberIn(width), height: numberIn(height), mines: numberIn(mines) };
    return { ...size, mode: optionIn(mode, MODES), seed };
  },
  daily: (seed) => ({ ...levels.intermediate, mode: 'no-guess', seed, start: { x: 7, y: 7 } }),
};
