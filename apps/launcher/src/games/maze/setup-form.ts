import type { Field, SetupForm } from '../../host/contract.js';
import { numberIn } from '../../host/screens/setup-fields.js';
import { text } from './messages/index.js';
import type { Setup } from './rules.js';

const PRESETS = [
  { value: 'easy', side: 10 },
  { value: 'medium', side: 16 },
  { value: 'hard', side: 25 },
] as const;

const sizeField: Field = {
  kind: 'choice',
  name: 'size',
  label: text.size,
  options: [
    ...PRESETS.map(({ value, side }) => ({
      value,
      label: text.sizes[value],
      detail: text.dimensions(side, side),
    })),
    { value: 'custom', label: text.sizes.custom },
  ],
};

const customFields = (['width', 'height'] as const).map((name): Field => ({
  kind: 'number',
  name,
  label: text[name],
}));

export const setupForm: SetupForm<Setup> = {
  defaults: { size: 'easy', width: '30', height: '20' },
  fields: ({ size }) => [sizeField, ...(size === 'custom' ? customFields : [])],
  setup(choices, seed) {
    const side = PRESETS.find(({ value }) => value === choices.size)?.side;
    return {
      width: side ?? numberIn(choices.width),
      height: side ?? numberIn(choices.height),
      algorithm: 'backtracker',
      seed,
    };
  },
  daily: (seed) => ({ width: 16, height: 16, algorithm: 'backtracker', seed }),
};
