/** Where the focus goes after a control of the game screen is used. */
import type { Viewport } from '../../kit/viewport.js';

const MAIN_CONTROLS = '.tools, .status, .level, .bar :is(a, button)';

const isFocusLost = (): boolean => document.activeElement?.matches('body, :disabled') ?? true;

/** A button may disable or remove itself. Its neighbour then takes the focus, or else the board. */
function passFocusOn(row: Element | null | undefined, viewport: Viewport): void {
  if (isFocusLost()) row?.querySelector<HTMLElement>('button:enabled')?.focus();
  if (isFocusLost()) viewport.focus();
}

export function keepFocus(root: HTMLElement, viewport: Viewport, lifetime: AbortSignal): void {
  function follow({ detail: clicks, target }: MouseEvent): void {
    const control = target instanceof Element ? target : undefined;
    // After a click on a main control, Space and Enter belong to the board again.
    if ((clicks > 0 && control?.closest(MAIN_CONTROLS)) || isFocusLost()) viewport.focus();
    if (clicks > 0) return;
    // New is no neighbour to be left on, with Enter under the finger.
    const row = control?.closest(MAIN_CONTROLS) ? undefined : control?.parentElement;
    // The next frame draws what the key did.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => lifetime.aborted || passFocusOn(row, viewport)),
    );
  }
  root.addEventListener('click', follow, { signal: lifetime, capture: true });
}
