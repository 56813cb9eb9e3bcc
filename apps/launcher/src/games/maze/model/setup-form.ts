import { algorithms } from '@grid-games/maze';
import { choiceField, numberIn, optionIn, type Field, type SetupForm } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { LEVELS } from './categories.js';
import { MODES, type Setup } from './setup.js';

const sizeField: Field = {
  kind: 'choice',
  name: 'size',
  label: text.size,
  options: [
    ...LEVELS.map(({ name, side }) => ({
      value: name,
      label: text.sizes[name],
      detail: text.dimensions(side, side),
    })),
    { value: 'custom', label: text.sizes.custom },
  ],
};

const customFields: Field[] = [
  { kind: 'number', name: 'width', label: text.width },
  { kind: 'number', name: 'height', label: text.height },
  choiceField('loops', text.loops, text.loopChoices),
  choiceField('ends', text.ends, text.endChoices),
];

export const setupForm: SetupForm<Setup> = {
  defaults: {
    size: 'easy',
    width: '40',
    height: '25',
    loops: 'none',
    ends: 'corners',
    mode: 'classic',
    algorithm: 'backtracker',
    seed: '',
  },
  fields: ({ size, mode, algorithm }) => [
    sizeField,
    ...(size === 'custom' ? customFields : []),
    { ...choiceField('mode', text.mode, text.modes), hint: text.modeHints[optionIn(mode, MODES)] },
    {
      kind: 'menu',
      name: 'algorithm',
      label: text.generator,
      hint: text.generatorHints[optionIn(algorithm, algorithms)],
      options: algorithms.map((value) => ({ value, label: text.generators[value] })),
    },
    { kind: 'text', name: 'seed', label: text.seed, hint: text.seedHint },
  ],
  setup(choices, seed) {
    const side = LEVELS.find(({ name }) => name === choices.size)?.side;
    const typed = choices.seed?.trim();
    const mode = optionIn(choices.mode, MODES);
    // What is left at its default is left out, which keeps links short.
    return {
      width: side ?? numberIn(choices.width),
      height: side ?? numberIn(choices.height),
      algorithm: optionIn(choices.algorithm, algorithms),
      ...(typed ? { seed: typed, typed: true } : { seed }),
      ...(mode !== 'classic' && { mode }),
      ...(!side && choices.loops === 'some' && { loops: true }),
      ...(!side && choices.ends === 'farthest' && { farEnds: true }),
    };
  },
  daily: (seed) => ({ width: 16, height: 16, algorithm: 'backtracker', seed }),
};
