import { algorithms } from '@grid-games/maze';
import { Settings, v } from '../../../kit/index.js';

const PACES = ['step', 'run'] as const;
const LOOKS = ['dot', 'arrow', 'mouse', 'ladybird'] as const;
const TRAILS = ['line', 'dots', 'none'] as const;
/** Of a show, as multiples of the normal one. */
export const SPEEDS = ['0.25', '1', '4', '16'] as const;

export type Look = (typeof LOOKS)[number];

export const settings = new Settings('maze', {
  pace: v.fallback(v.picklist(PACES), 'step'),
  look: v.fallback(v.picklist(LOOKS), 'dot'),
  trail: v.fallback(v.picklist(TRAILS), 'line'),
  overview: v.fallback(v.boolean(), true),
  speed: v.fallback(v.picklist(SPEEDS), '1'),
  /** The generator that was last watched. */
  watched: v.fallback(v.picklist(algorithms), 'backtracker'),
});
