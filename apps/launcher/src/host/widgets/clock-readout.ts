import type { Readout } from '../../kit/contract.js';
import { text } from '../../shell/messages/index.js';
import { formatTime } from '../../core/clock.js';
import { icons } from '../../kit/widgets/icons.js';

export function clockReadout(elapsed: number): Readout {
  return { icon: icons.clock, label: text.time, value: formatTime(elapsed) };
}
