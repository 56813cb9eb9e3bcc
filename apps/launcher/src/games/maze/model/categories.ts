/** Records are kept for each size, mode and generator. A category is stored, so its form never changes. */
import { algorithms } from '@grid-games/maze';
import { text } from '../messages/index.js';
import { MODES, type Setup } from './setup.js';

export const LEVELS = [
  { name: 'easy', side: 10 },
  { name: 'medium', side: 16 },
  { name: 'hard', side: 25 },
  { name: 'huge', side: 100 },
] as const;

/** A maze from a typed seed has none, since it could have been learned by heart. */
export function categoryOf(setup: Setup): string | undefined {
  if ('code' in setup) return 'opened';
  if (setup.typed) return undefined;
  const { width, height, mode = 'classic', algorithm, loops, farEnds } = setup;
  const extras = [loops && 'loops', farEnds && 'far'].filter(Boolean);
  return [`${width}x${height}`, mode, algorithm, ...extras].join(':');
}

export function describeSetup(setup: Setup): string {
  if ('code' in setup) return text.list([text.openedMaze, text.modes[setup.mode ?? 'classic']]);
  const kind = categoryName(categoryOf({ ...setup, typed: false }) ?? '');
  return setup.typed ? text.list([kind, `${text.seed} ${setup.seed}`]) : kind;
}

export function categoryName(category: string): string {
  if (category === 'opened') return text.openedMazes;
  const [size = '', ...parts] = category.split(':');
  const mode = MODES.find((name) => parts.includes(name));
  const algorithm = algorithms.find((name) => parts.includes(name));
  if (mode === undefined || algorithm === undefined) return category;
  const [width = 0, height = 0] = size.split('x').map(Number);
  const level = LEVELS.find(({ side }) => side === width && side === height);
  return text.list([
    level ? text.sizes[level.name] : text.dimensions(width, height),
    text.modes[mode],
    text.generators[algorithm],
    ...(parts.includes('loops') ? [text.loopChoices.some] : []),
    ...(parts.includes('far') ? [text.endChoices.farthest] : []),
  ]);
}
