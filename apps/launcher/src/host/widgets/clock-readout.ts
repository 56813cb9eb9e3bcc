import type { Readout } from '../contract.js';
import { text } from '../messages/index.js';
import { formatTime } from '../session/clock.js';
import { icons } from './icons.js';

export function clockReadout(elapsed: number): Readout {
  return { icon: icons.clock, label: text.time, value: formatTime(elapsed) };
}
