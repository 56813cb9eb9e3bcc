import type { Point } from '@grid-games/grid-core';
import {
  decodeMask,
  generateShapedMaze,
  type ShapedMaze,
  type ShapedSetup as Recipe,
} from '@grid-games/maze/shapes';
import type { ShapedSetup } from './shaped-setup.js';

/** Saved games and printed books depend on these, so they never change. */
const WEAVE = 0.9;
const BRAID = 0.4;
const KEYS = 3;

export function recipeOf({
  shape,
  band,
  algorithm,
  seed,
  mode,
  outline,
  mask,
  loops,
}: ShapedSetup): Recipe {
  return {
    ...(shape === 'weave' ? { shape: 'square', weave: WEAVE } : { shape }),
    mask: mask ? decodeMask(mask.code) : outline,
    ...(mask?.size === undefined ? { band } : { size: mask.size }),
    algorithm,
    seed,
    braid: loops ? BRAID : 0,
    keys: mode === 'keys' ? KEYS : 0,
  };
}

export function buildShapedMaze(setup: ShapedSetup): ShapedMaze {
  return generateShapedMaze(recipeOf(setup));
}

export function centreOf({ cells }: ShapedMaze, cell: number): Point {
  return cells[cell]?.centre ?? { x: 0, y: 0 };
}
