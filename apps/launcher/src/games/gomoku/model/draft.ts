/** The position in the editor. Unlike a game, it may hold anything, such as two fives. */
import { createGame, rules as ruleNames, sizes, type Game } from '@grid-games/gomoku';
import { Settings, v } from '../../../kit/index.js';

const draftSchema = v.pipe(
  v.object({
    size: v.pipe(v.number(), v.integer(), v.minValue(sizes.min), v.maxValue(sizes.max)),
    rule: v.picklist(ruleNames),
    toMove: v.picklist(['black', 'white']),
    /** A digit for each point, row by row, as in a game's `cells`. */
    cells: v.pipe(v.string(), v.regex(/^[012]*$/)),
  }),
  v.check(({ size, cells }) => cells.length === size * size),
);

export type Draft = v.InferOutput<typeof draftSchema>;

/** It is kept apart from the game, and outlives it. */
export const storedDraft = new Settings('gomoku:editor', {
  draft: v.fallback(v.optional(draftSchema), undefined),
});

export function draftOf({ size, rule, toMove, cells }: Game): Draft {
  return { size, rule, toMove, cells: cells.join('') };
}

export function emptyDraft({ size, rule }: Pick<Draft, 'size' | 'rule'>): Draft {
  return draftOf(createGame({ size, rule }));
}

export function hasStones({ cells }: Draft): boolean {
  return /[12]/.test(cells);
}
