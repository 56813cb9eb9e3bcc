import { levels, type Reasoning } from '@grid-games/minesweeper';
import {
  choiceField,
  numberIn,
  optionIn,
  optionsOf,
  type Description,
  type Field,
  type SetupForm,
} from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import { gradeIn, levelName, modeName, MODES } from './categories.js';
import { LEVELS, sizeKey, SIZES } from './ladder.js';
import type { Setup } from './rules.js';

const levelField: Field = {
  kind: 'menu',
  name: 'level',
  label: text.level,
  options: optionsOf({ ...cardText.levels, custom: text.custom }),
};

const customFields = (['width', 'height', 'mines'] as const).map((name): Field => ({
  kind: 'number',
  name,
  label: text[name],
}));

const modeField = choiceField('mode', text.mode, text.modes);

function gradeField(grade: Reasoning | undefined): Field {
  const options = optionsOf(text.hardness);
  const hint = grade ? text.grades[grade] : text.anyGrade;
  return { kind: 'menu', name: 'grade', label: text.howHard, options, hint };
}

export function describeSetup(setup: Setup): Description {
  if ('mode' in setup)
    return { title: levelName(sizeKey(setup)), details: [modeName(setup.mode, setup.grade)] };
  const details = [`${setup.width} × ${setup.height}`, ...(setup.fair ? [text.modes.fair] : [])];
  return { title: text.categories.known, details };
}

export const setupForm: SetupForm<Setup> = {
  defaults: {
    level: 'beginner',
    mode: 'no-guess',
    grade: 'any',
    width: '20',
    height: '20',
    mines: '60',
  },
  fields: ({ level, mode, grade }) => [
    levelField,
    ...(level === 'custom' ? customFields : []),
    { ...modeField, hint: text.modeHints[optionIn(mode, MODES)] },
    ...(optionIn(mode, MODES) === 'no-guess' ? [gradeField(gradeIn(grade))] : []),
  ],
  setup({ level, width, height, mines, ...choices }, seed) {
    const preset = LEVELS.find((name) => name === level);
    const size = preset
      ? SIZES[preset]
      : { width: numberIn(width), height: numberIn(height), mines: numberIn(mines) };
    const mode = optionIn(choices.mode, MODES);
    const grade = mode === 'no-guess' && gradeIn(choices.grade);
    const isGentle = mode === 'no-guess' && !grade && preset === 'beginner';
    return {
      ...size,
      mode,
      ...(grade && { grade }),
      ...(isGentle && { maxGrade: 'pair' as const }),
      seed,
    };
  },
  // The ladder keeps the mode that was last played, so there is a row for the way back too.
  presets: (['fair', 'no-guess'] as const).map((mode) => ({
    name: text.modes[mode],
    detail: text.presets[mode],
    choices: { mode },
  })),
  daily: (seed) => ({ ...levels.intermediate, mode: 'no-guess', seed, start: { x: 7, y: 7 } }),
};
