/** The fields of the set-up form: the shape and the outline, then those of that kind of maze. */
import { algorithms, type Algorithm } from '@grid-games/maze';
import {
  choiceField,
  icon,
  optionIn,
  optionsOf,
  type Choices,
  type Field,
} from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import { SIDES } from './ladder.js';
import { MAX_NAME_LETTERS } from './limits.js';
import { MODES } from './setup.js';
import { SHAPED_ALGORITHMS, SHAPES, type ShapedSetup } from './shaped-setup.js';

const PICTURES: Readonly<Record<ShapedSetup['shape'], string>> = {
  square: 'M4 4h16v16H4V9h5v6h6V9h-2',
  hexagonal: 'M12 3l8 4.5v9L12 21l-8-4.5v-9ZM12 8l3.5 2v4L12 16l-3.5-2v-4',
  triangular: 'M12 3l10 17H2ZM7 11.5h10L12 20l-2.5-4',
  circular: 'M15 3.5A9 9 0 1 1 9 3.5M10 16.5a5 5 0 1 1 4 0M12 12h.01',
  weave: 'M9 3v18M15 3v18M3 9h3M3 15h3M18 9h3M18 15h3',
};

const shapeField: Field = {
  kind: 'choice',
  name: 'shape',
  label: text.shaped.shape,
  options: SHAPES.map((value) => ({
    value,
    label: cardText.shapes[value],
    picture: icon(PICTURES[value]),
  })),
};
const outlineField: Field = {
  kind: 'menu',
  name: 'outline',
  label: text.shaped.outline,
  options: optionsOf(text.shaped.outlines),
};

const maskFields: Readonly<Record<string, Field>> = {
  name: {
    kind: 'text',
    name: 'name',
    label: text.shaped.name,
    hint: text.shaped.nameHint(MAX_NAME_LETTERS),
  },
  picture: {
    kind: 'file',
    name: 'mask',
    label: text.shaped.picture,
    hint: text.shaped.pictureHint,
    accept: 'image/*',
    read: async (file) => (await import('./mask-code.js')).maskOfPicture(file),
  },
};

const sizeField: Field = {
  kind: 'choice',
  name: 'size',
  label: text.size,
  options: optionsOf(cardText.sizes).map(({ value, label }) => ({
    value,
    label,
    detail: value === 'custom' ? undefined : text.dimensions(SIDES[value], SIDES[value]),
  })),
};

const loopsField = choiceField('loops', text.loops, text.loopChoices);

const customFields: Field[] = [
  { kind: 'number', name: 'width', label: text.width },
  { kind: 'number', name: 'height', label: text.height },
  loopsField,
  choiceField('ends', text.ends, text.endChoices),
];

export const isShaped = ({ shape = 'square', outline = 'none' }: Choices): boolean =>
  shape !== 'square' || outline !== 'none';

function shapedFields({ outline = '' }: Choices): Field[] {
  const [mask, band] = [maskFields[outline], choiceField('band', text.shaped.band, cardText.bands)];
  const hint = outline === 'name' ? text.shaped.nameBandHint : undefined;
  return [...(mask ? [mask] : []), { ...band, hint }, loopsField];
}

export function fields(choices: Choices): Field[] {
  const squareFields = [sizeField, ...(choices.size === 'custom' ? customFields : [])];
  const generators: readonly [Algorithm, ...Algorithm[]] = isShaped(choices)
    ? SHAPED_ALGORITHMS
    : algorithms;
  return [
    shapeField,
    outlineField,
    ...(isShaped(choices) ? shapedFields(choices) : squareFields),
    {
      ...choiceField('mode', text.mode, cardText.modes),
      hint: text.modeHints[optionIn(choices.mode, MODES)],
    },
    {
      kind: 'menu',
      name: 'algorithm',
      label: text.generator,
      hint: text.generatorHints[optionIn(choices.algorithm, generators)],
      options: generators.map((value) => ({ value, label: text.generators[value] })),
    },
    { kind: 'text', name: 'seed', label: text.seed, hint: text.seedHint },
  ];
}
