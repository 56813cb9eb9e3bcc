import { checkChoice, checkInteger } from '@grid-games/grid-core';
import { rules, sizes, type Rule } from '../src/index.js';
import type { Variant } from './openings.js';

/** For `parseArgs`: the options that say what game is played. */
export const VARIANT_OPTIONS = {
  size: { type: 'string', default: '15' },
  rule: { type: 'string', default: 'freestyle' },
} as const;

export function variantOf(values: { size: string; rule: string }): Variant {
  checkInteger('--size', Number(values.size), sizes.min, sizes.max);
  checkChoice('--rule', values.rule, rules);
  return { size: Number(values.size), rule: values.rule as Rule };
}

export function countOf(option: string, text: string): number {
  checkInteger(`--${option}`, Number(text), 1, Number.MAX_SAFE_INTEGER);
  return Number(text);
}
