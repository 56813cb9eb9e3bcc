/** A maze on a graph of cells, as saves and links hold it. This file is small, since every game loads it. */
import { v } from '../../../kit/index.js';
import { MAX_SEED_LENGTH } from './limits.js';
import { MODES, setupSchema, type Setup } from './setup.js';

export const SHAPES = ['square', 'hexagonal', 'triangular', 'circular', 'weave'] as const;
export const BANDS = ['beginner', 'easy', 'medium', 'hard', 'expert'] as const;
export const OUTLINES = [
  'circle',
  'ring',
  'triangle',
  'diamond',
  'hexagon',
  'star',
  'heart',
] as const;
export const SHAPED_ALGORITHMS = [
  'backtracker',
  'prim',
  'kruskal',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
] as const;

/** Of a name's or a picture's outline: its code, and its longer side in cells. */
export const MAX_MASK_LENGTH = 4000;
export const MAX_MASK_SIZE = 120;

export const shapedSetupSchema = v.object({
  shape: v.picklist(SHAPES),
  band: v.picklist(BANDS),
  algorithm: v.picklist(SHAPED_ALGORITHMS),
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
  mode: v.optional(v.picklist(MODES)),
  outline: v.optional(v.picklist(OUTLINES)),
  /** The player's own outline. A name has a size in place of the band, which might be too coarse for it. */
  mask: v.optional(
    v.object({
      code: v.pipe(v.string(), v.maxLength(MAX_MASK_LENGTH)),
      size: v.optional(v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(MAX_MASK_SIZE))),
    }),
  ),
  loops: v.optional(v.boolean()),
  typed: v.optional(v.boolean()),
});

export const anySetupSchema = v.union([shapedSetupSchema, setupSchema]);

export type ShapedSetup = v.InferOutput<typeof shapedSetupSchema>;
export type AnySetup = Setup | ShapedSetup;
