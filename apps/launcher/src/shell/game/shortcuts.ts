import { keyOf, runKey } from '../../kit/keys.js';
import { isTyping } from '../../platform/dom.js';
import type { Round } from '../round/round.js';
import { hidesBoard } from './pausing.js';

const COMPOSING = 229;

export function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key === ' ' || key === 'Enter') return target.matches('button, a, input, summary');
  return /^(Arrow|Home|End|Page)/.test(key) && target.matches('[type=radio], [type=range]');
}

/** One step a press: out of a hint, out of a scene, and then to the Play tab. */
function stepBack({ view: { scenes }, openPanel, commands }: Round): void {
  const isInSight = !scenes.isPaused && !hidesBoard(openPanel.value);
  if (isInSight && scenes.current.dismiss?.()) return;
  if (scenes.isPlaying) commands.showPanel(undefined);
  else scenes.backToGame();
}

/** A move out of sight would start the clock again. */
function takeBoardKey(event: KeyboardEvent, { view, openPanel }: Round): boolean {
  const { scenes } = view;
  const resume = (): void => scenes.setPaused(false);
  if (hidesBoard(openPanel.value)) return false;
  if (scenes.isPaused) return runKey(event, { p: resume, ' ': resume, enter: resume });
  const isTaken = scenes.current.key?.(event) || view.key?.(event);
  return isTaken || runKey(event, { p: () => scenes.setPaused(true) });
}

function takeShortcut(event: KeyboardEvent, round: Round): boolean {
  const { newGame, restart, showDialog } = round.commands;
  if (!event.ctrlKey && !event.metaKey) {
    const help = (): void => showDialog('help');
    const shared = { '?': help, n: newGame, f2: newGame, r: restart };
    return takeBoardKey(event, round) || runKey(event, shared);
  }
  const command = ({ z: event.shiftKey ? 'redo' : 'undo', y: 'redo' } as const)[keyOf(event)];
  if (command && !hidesBoard(round.openPanel.value)) round.view.scenes.history[command]();
  return command !== undefined;
}

export function takeKey(event: KeyboardEvent, round: Round): void {
  // While text is composed, Esc belongs to the input method. Safari marks that key by its code alone.
  // oxlint-disable-next-line typescript/no-deprecated
  const isComposing = event.isComposing || (isTyping(event) && event.keyCode === COMPOSING);
  if (isComposing || document.querySelector('dialog[open]')) return;
  if (event.key === 'Escape') stepBack(round);
  else if (event.altKey || isTyping(event) || belongsToControl(event)) return;
  else if (takeShortcut(event, round)) event.preventDefault();
}
