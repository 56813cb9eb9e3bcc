import {
  choice,
  hasTouch,
  html,
  optionsOf,
  settingSwitches,
  type TemplateResult,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { cellSize, LONG_PRESS_TIMES, settings } from '../model/settings.js';

const cellSizes = { name: 'cell-size', label: text.cellSize, options: optionsOf(text.cellSizes) };
const longPresses = {
  name: 'long-press',
  label: text.longPress,
  inOneRow: true,
  options: LONG_PRESS_TIMES.map((value) => ({ value, label: text.seconds(Number(value) / 1000) })),
};

export function settingsControls(): TemplateResult {
  const changeLongPress = (longPress: (typeof LONG_PRESS_TIMES)[number]): unknown =>
    settings.change({ longPress });
  return html`${choice(cellSizes, cellSize(), (size) => settings.change({ cellSize: size }))}
  ${hasTouch() ? choice(longPresses, settings.values.longPress, changeLongPress) : undefined}
  ${settingSwitches(settings, text.switches)}`;
}
