import type { Suite } from '../../../tools/conformance/suite.js';
import { replaySuites } from './conformance/replays.js';
import { solverSuites } from './conformance/solver.js';

export const suites: Suite[] = [...solverSuites, ...replaySuites];
