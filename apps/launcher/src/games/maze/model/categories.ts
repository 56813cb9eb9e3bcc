/**
 * What records are kept by. A category is stored, so its form never changes: `16x16:fog:prim` or
 * `circular:easy:classic:wilson`, and then any extras.
 */
import { optionsOf, v, type Description } from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import { SIDES } from './ladder.js';
import { anySetupSchema, OUTLINES, type AnySetup } from './shaped-setup.js';

const present = (names: readonly unknown[]): string[] =>
  names.filter((name) => typeof name === 'string');

/** A maze from a typed seed has none, since it could have been learned by heart. Nor has the player's own outline. */
export function categoryOf(setup: AnySetup): string | undefined {
  if ('code' in setup) return 'opened';
  if (setup.typed || ('shape' in setup && setup.mask)) return undefined;
  const [{ mode = 'classic', algorithm }, loops] = [setup, setup.loops && 'loops'];
  return present(
    'shape' in setup
      ? [setup.shape, setup.band, mode, algorithm, setup.outline, loops]
      : [`${setup.width}x${setup.height}`, mode, algorithm, loops, setup.farEnds && 'far'],
  ).join(':');
}

function sizeName(width: number, height: number): string {
  const named = optionsOf(cardText.sizes).find(
    ({ value }) => value !== 'custom' && SIDES[value] === width && width === height,
  );
  return named?.label ?? text.dimensions(width, height);
}

export function describeSetup(setup: AnySetup): Description {
  const mode = cardText.modes[setup.mode ?? 'classic'];
  if ('code' in setup) return { title: text.openedMaze, details: [mode] };
  const making = [mode, text.generators[setup.algorithm], setup.loops && text.loopChoices.some];
  const seed = setup.typed && `${text.seed} ${setup.seed}`;
  if ('shape' in setup) {
    const { shape, band, outline, mask } = setup;
    const filled = mask ? text.shaped.ownOutline : outline && text.shaped.outlines[outline];
    return {
      title: cardText.shapes[shape],
      details: present([cardText.bands[band], filled, ...making, seed]),
    };
  }
  return {
    title: sizeName(setup.width, setup.height),
    details: present([...making, setup.farEnds && text.endChoices.farthest, seed]),
  };
}

export function categoryName(category: string): string {
  if (category === 'opened') return text.openedMazes;
  const [first = '', ...parts] = category.split(':');
  const [width, height] = first.split('x').map(Number);
  const kind = width ? { width, height } : { shape: first, band: parts.shift() };
  const [mode, algorithm, ...extras] = parts;
  const setup = v.safeParse(anySetupSchema, {
    ...kind,
    mode,
    algorithm,
    seed: '',
    outline: OUTLINES.find((each) => extras.includes(each)),
    loops: extras.includes('loops'),
    farEnds: extras.includes('far'),
  });
  if (!setup.success) return category;
  const { title, details } = describeSetup(setup.output);
  return text.list([title, ...details]);
}
