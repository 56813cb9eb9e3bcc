import type { Suite } from '../../../tools/conformance/suite.js';
import { replaySuites } from './conformance/replays.js';

export const suites: Suite[] = [...replaySuites];
