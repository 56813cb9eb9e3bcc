import type { Engine } from '../engine/engine.js';
import type { PatternTables } from '../engine/patterns.js';
import type { Rule } from '../rule.js';

/** What a coach keeps from one call to the next, because it takes time to make. */
export interface CoachContext {
  readonly engine: Engine;
  readonly tablesOf: (rule: Rule) => PatternTables;
}
