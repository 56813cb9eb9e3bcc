import type { Action } from '../../kit/widgets/controls.js';

/** A button can outlast its offer, by a frame or in an open menu. This one asks again when it is pressed. */
export function ifStillOffered(action: Action, offered: () => readonly Action[]): Action {
  const isSame = ({ label, disabled }: Action): boolean => label === action.label && !disabled;
  return { ...action, run: () => offered().find(isSame)?.run() };
}
