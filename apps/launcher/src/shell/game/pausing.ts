/** When the shell stops a game's clock. A dialog and a scene each do so as they open. */
import { onEnd, watch } from '../../core/lifetime.js';
import type { Panel } from '../../kit/contract.js';
import { matchesMedia } from '../../platform/media.js';
import type { Round } from '../round/round.js';

/** Whether a tab has taken the board's place. The styles go by the same rule. */
export function hidesBoard(panel: Panel | undefined): boolean {
  return !!panel?.isPage && (!!panel.isApart || matchesMedia('(orientation: portrait)'));
}

/**
 * A timed game waits at any page until its player resumes it. Another stops only while its board is out
 * of sight, or it could be studied with no clock.
 */
export function pauseBehindPages({ session, view, openPanel, lifetime }: Round): void {
  watch(
    () => view.scenes.isPlaying && openPanel.value,
    (panel) => panel && panel.isPage && session.pauseIfTimed(),
    lifetime,
  );
  watch(
    () => hidesBoard(openPanel.value),
    (isHidden, meanwhile) => isHidden && session.suspend(meanwhile),
    lifetime,
  );
}

/**
 * Lets a timed game's clock run in one window at a time: the last to start it. Another that shows the
 * game pauses, or it would call a loss on time while the player is busy in this one.
 */
export function runInOneWindow({ session, lifetime }: Round): void {
  if (!session.isTimed) return;
  const channel = new BroadcastChannel(`clock:${session.id}`);
  channel.addEventListener('message', () => session.pauseIfTimed());
  onEnd(lifetime, () => channel.close());
  watch(
    () => session.running,
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel takes none.
    (isRunning) => isRunning && channel.postMessage('running'),
    lifetime,
  );
}
