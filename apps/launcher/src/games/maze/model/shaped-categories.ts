/** A category is stored, so its form never changes: `circular:easy:classic:wilson`, then any extras. */
import { v, type Description } from '../../../kit/index.js';
import { cardText } from '../messages/card.js';
import { text } from '../messages/index.js';
import { OUTLINES, shapedSetupSchema, type ShapedSetup } from './shaped-setup.js';

/** A maze from a typed seed has none, and nor has one in the player's own outline. */
export function shapedCategory({
  shape,
  band,
  mode = 'classic',
  algorithm,
  outline,
  loops,
  mask,
  typed,
}: ShapedSetup): string | undefined {
  if (typed || mask) return undefined;
  return [shape, band, mode, algorithm, outline, loops && 'loops'].filter(Boolean).join(':');
}

export function describeShaped(setup: Omit<ShapedSetup, 'seed'>): Description {
  const { shape, band, mode = 'classic', algorithm, outline, loops, mask } = setup;
  const details = [
    mask?.size === undefined && cardText.bands[band],
    mask && text.shaped.ownOutline,
    outline && text.shaped.outlines[outline],
    cardText.modes[mode],
    text.generators[algorithm],
    loops && text.loopChoices.some,
  ];
  return {
    title: cardText.shapes[shape],
    details: details.filter((each) => typeof each === 'string'),
  };
}

/** `undefined` for the category of another kind of maze. */
export function shapedCategoryName(category: string): string | undefined {
  const [shape, band, mode, algorithm, ...extras] = category.split(':');
  const outline = OUTLINES.find((each) => extras.includes(each));
  const read = v.safeParse(shapedSetupSchema, {
    shape,
    band,
    mode,
    algorithm,
    outline,
    loops: extras.includes('loops'),
    seed: '',
  });
  const description = read.success && describeShaped(read.output);
  return description ? text.list([description.title, ...description.details]) : undefined;
}
