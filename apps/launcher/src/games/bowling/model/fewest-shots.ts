import { Settings, v } from '../../../kit/index.js';

const count = v.fallback(v.optional(v.number()), undefined);

/** The fewest shots in which each formation was cleared without help. */
export const fewestShots = new Settings('bowling:fewest', { rack: count, scattered: count });
