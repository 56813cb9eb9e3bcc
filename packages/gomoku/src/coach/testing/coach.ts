import { createCoach } from '../../engine.js';

/** One coach for every test file, since making its tables costs more than most tests do. */
export const coach = createCoach();
