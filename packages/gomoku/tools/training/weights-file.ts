import { writeFileSync } from 'node:fs';
import { format } from 'oxfmt';
import type { Weights } from '../../src/engine/weights.js';

/** Writes weights as the module that the engine imports. */
export async function writeWeights(path: string, weights: Weights): Promise<void> {
  const source = `
    // Written by tools/training/fit.ts from the engine's own games. See docs/engine.md.
    import type { Weights } from './weights.js';

    export const FITTED_WEIGHTS: Weights = ${JSON.stringify(weights)};`;
  const { code } = await format(path, source, { singleQuote: true, printWidth: 100 });
  writeFileSync(path, code);
}
