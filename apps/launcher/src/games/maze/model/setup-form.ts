import { InputError } from '@grid-games/grid-core';
import { algorithms } from '@grid-games/maze';
import { numberIn, optionIn, type Choices, type SetupForm } from '../../../kit/index.js';
import { SIDES } from './ladder.js';
import { checkSeedLength, MAX_NAME_LETTERS } from './limits.js';
import { MODES, type GeneratedSetup } from './setup.js';
import { fields, isShaped } from './setup-fields.js';
import {
  BANDS,
  OUTLINES,
  SHAPED_ALGORITHMS,
  SHAPES,
  type AnySetup,
  type ShapedSetup,
} from './shaped-setup.js';

/** Here and below, what is left at its default is left out, which keeps links short. */
function seedAndMode(
  choices: Choices,
  seed: string,
): Pick<GeneratedSetup, 'seed' | 'typed' | 'mode'> {
  const [typed = '', mode] = [choices.seed?.trim(), optionIn(choices.mode, MODES)];
  checkSeedLength(typed);
  return {
    ...(typed ? { seed: typed, typed: true } : { seed }),
    ...(mode !== 'classic' && { mode }),
  };
}

function squareSetup(choices: Choices, seed: string): GeneratedSetup {
  const side = Object.entries(SIDES).find(([name]) => name === choices.size)?.[1];
  return {
    width: side ?? numberIn(choices.width),
    height: side ?? numberIn(choices.height),
    algorithm: optionIn(choices.algorithm, algorithms),
    ...seedAndMode(choices, seed),
    ...(!side && choices.loops === 'some' && { loops: true }),
    ...(!side && choices.ends === 'farthest' && { farEnds: true }),
  };
}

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

async function shapedSetup(choices: Choices, seed: string): Promise<ShapedSetup> {
  const outline = OUTLINES.find((each) => each === choices.outline);
  const setup: ShapedSetup = {
    shape: optionIn(choices.shape, SHAPES),
    band: optionIn(choices.band, BANDS),
    algorithm: optionIn(choices.algorithm, SHAPED_ALGORITHMS),
    ...seedAndMode(choices, seed),
    ...(outline && { outline }),
    ...(choices.loops === 'some' && { loops: true }),
  };
  if (choices.outline === 'name') return inName(setup, choices.name?.trim() ?? '');
  if (choices.outline !== 'picture') return setup;
  if (!choices.mask)
    throw new InputError('no-outline', 'No picture was chosen.', { field: 'mask' });
  return { ...setup, mask: { code: choices.mask } };
}

export const setupForm: SetupForm<AnySetup> = {
  defaults: {
    shape: 'square',
    outline: 'none',
    name: '',
    mask: '',
    band: 'easy',
    size: 'easy',
    width: '40',
    height: '25',
    loops: 'none',
    ends: 'corners',
    mode: 'classic',
    algorithm: 'backtracker',
    seed: '',
  },
  fields,
  setup: (choices, seed) => (isShaped(choices) ? shapedSetup : squareSetup)(choices, seed),
  daily: (seed) => ({ width: 16, height: 16, algorithm: 'backtracker', seed }),
};
