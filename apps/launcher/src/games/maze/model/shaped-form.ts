/** The set-up form of every maze: the shape and the outline, then the fields of that kind of maze. */
import { InputError } from '@grid-games/grid-core';
import {
  choiceField,
  icon,
  optionIn,
  optionsOf,
  type Choices,
  type Field,
  type SetupForm,
} from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import { checkSeedLength } from './limits.js';
import { MODES, type Setup } from './setup.js';
import { setupForm } from './setup-form.js';
import { BANDS, OUTLINES, SHAPED_ALGORITHMS, SHAPES, type ShapedSetup } from './shaped-setup.js';

const MAX_NAME_LETTERS = 8;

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

/** A plain square maze is made as it always was. */
const isShaped = ({ shape = 'square', outline = 'none' }: Choices): boolean =>
  shape !== 'square' || outline !== 'none';

async function inName(setup: ShapedSetup, name: string): Promise<ShapedSetup> {
  const letters = [...new Intl.Segmenter().segment(name)].length;
  if (letters < 1 || letters > MAX_NAME_LETTERS)
    throw new InputError('bad-name', 'The name is empty or too long.', {
      field: 'name',
      limit: MAX_NAME_LETTERS,
    });
  const [{ maskOfName }, { sizedForName }] = await Promise.all([
    import('./mask-code.js'),
    import('./name-size.js'),
  ]);
  // A Chinese character has as many strokes as three letters.
  const breadth = letters + 2 * (name.match(/\p{Ideographic}/gu)?.length ?? 0);
  return sizedForName(setup, maskOfName(name), breadth);
}

async function shapedSetup(choices: Choices, freshSeed: string): Promise<ShapedSetup> {
  const [typed, mode] = [choices.seed?.trim(), optionIn(choices.mode, MODES)];
  const outline = OUTLINES.find((each) => each === choices.outline);
  checkSeedLength(typed ?? '');
  const setup: ShapedSetup = {
    shape: optionIn(choices.shape, SHAPES),
    band: optionIn(choices.band, BANDS),
    algorithm: optionIn(choices.algorithm, SHAPED_ALGORITHMS),
    ...(typed ? { seed: typed, typed: true } : { seed: freshSeed }),
    ...(mode !== 'classic' && { mode }),
    ...(outline && { outline }),
    ...(choices.loops === 'some' && { loops: true }),
  };
  if (choices.outline === 'name') return inName(setup, choices.name?.trim() ?? '');
  if (choices.outline !== 'picture') return setup;
  if (!choices.mask)
    throw new InputError('no-outline', 'No picture was chosen.', { field: 'mask' });
  return { ...setup, mask: { code: choices.mask } };
}

function shapedFields(choices: Choices): Field[] {
  const algorithm = optionIn(choices.algorithm, SHAPED_ALGORITHMS);
  const shared = setupForm
    .fields({ ...choices, size: 'custom', algorithm })
    .flatMap((field): Field[] => {
      if (field.name !== 'algorithm' || field.kind !== 'menu')
        return ['loops', 'mode', 'seed'].includes(field.name) ? [field] : [];
      return [
        {
          ...field,
          options: field.options.filter(({ value }) =>
            SHAPED_ALGORITHMS.some((each) => each === value),
          ),
        },
      ];
    });
  const [mask, band] = [
    maskFields[choices.outline ?? ''],
    choiceField('band', text.shaped.band, cardText.bands),
  ];
  const hint = choices.outline === 'name' ? text.shaped.nameBandHint : undefined;
  return [...(mask ? [mask] : []), { ...band, hint }, ...shared];
}

export const anyMazeForm: SetupForm<Setup | ShapedSetup> = {
  ...setupForm,
  defaults: {
    ...setupForm.defaults,
    shape: 'square',
    outline: 'none',
    band: 'easy',
    name: '',
    mask: '',
  },
  fields: (choices) => [
    shapeField,
    outlineField,
    ...(isShaped(choices) ? shapedFields(choices) : setupForm.fields(choices)),
  ],
  setup: (choices, seed) =>
    isShaped(choices) ? shapedSetup(choices, seed) : setupForm.setup(choices, seed),
};
