import { levels } from '@grid-games/minesweeper';
import type { Field, SetupForm } from '../../host/contract.js';
import { numberIn } from '../../host/screens/setup-fields.js';
import { text } from './messages/index.js';
import type { Setup } from './rules.js';

const LEVELS = ['beginner', 'intermediate', 'expert'] as const;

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

export const setupForm: SetupForm<Setup> = {
  defaults: { level: 'beginner', width: '20', height: '20', mines: '60' },
  fields: ({ level }) => [levelField, ...(level === 'custom' ? customFields : [])],
  setup({ level, width, height, mines }, seed) {
    const preset = LEVELS.find((name) => name === level);
    if (preset) return { ...levels[preset], seed };
    return { width: numberIn(width), height: numberIn(height), mines: numberIn(mines), seed };
  },
};
