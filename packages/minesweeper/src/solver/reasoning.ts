import type { DecisionDiagram } from './decision-diagram.js';
import { boxChances, distributionOf, forwardPass } from './forward-backward.js';

/**
 * The kinds of reasoning, from the easiest: one number, two that overlap, several numbers at once,
 * and the mine count.
 */
export const reasonings = ['single', 'pair', 'group', 'count'] as const;

/** One of {@link reasonings}. */
export type Reasoning = (typeof reasonings)[number];

/** The harder of two kinds of reasoning. */
export function harder(one: Reasoning, other: Reasoning): Reasoning {
  return reasonings.indexOf(one) < reasonings.indexOf(other) ? other : one;
}

/** The sites that a diagram's numbers prove without the mine count, and whether each is a mine. */
export function provenByNumbers(diagram: DecisionDiagram): [site: number, isMine: boolean][] {
  const forward = forwardPass(diagram, 1);
  const anyCount = distributionOf(forward).weights.map(() => 1);
  const proven: [number, boolean][] = [];
  boxChances(forward, anyCount).forEach((chance, box) => {
    if (chance !== 0 && chance !== 1) return;
    for (const site of diagram.boxes[box]!.sites) proven.push([site, chance === 1]);
  });
  return proven;
}
