/** A CSS grid of many like controls is one stop for Tab, and the arrow keys go round it. */
import { clamp } from './numbers.js';

/** Only the control that Tab stops at has `true`. */
export const rovingIndex = (isStop: boolean): number => (isStop ? 0 : -1);

/** The grid's `keydown` listener. Each control needs a `tabindex` from {@link rovingIndex}. */
export function roveFocus(event: KeyboardEvent): void {
  const grid = event.currentTarget as HTMLElement;
  const controls = [...grid.querySelectorAll<HTMLElement>('[tabindex]')];
  // Tab goes on from the stop, which would otherwise catch the focus on its way out.
  if (event.key === 'Tab') controls.find(({ tabIndex }) => tabIndex === 0)?.focus();
  const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (by === undefined || event.altKey || event.metaKey) return;
  const from = controls.indexOf(event.target as HTMLElement);
  controls[clamp(from + by, 0, controls.length - 1)]?.focus();
  // The board would take the key too.
  event.stopPropagation();
  event.preventDefault();
}
