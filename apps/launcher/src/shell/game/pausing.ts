/** When the shell stops a game's clock. A dialog and a scene each do so as they open. */
import { onEnd, watch } from '../../core/lifetime.js';
import type { Round } from '../round/round.js';

/**
 * On a phone, a page hides the board, so a timed game waits there for its player. Any other game
 * stops only behind a page that hides the board in every window, or it could be studied with no clock.
 */
export function pauseBehindPages({ session, view, openPanel, lifetime }: Round): void {
  watch(
    () => openPanel.value,
    (panel, meanwhile) => {
      if (panel?.isPage) session.pauseIfTimed();
      if (!panel?.isApart || session.phase !== 'playing') return;
      session.setPaused(true);
      // A scene that has the board starts the clock again itself.
      onEnd(
        meanwhile,
        () => !lifetime.aborted && view.scenes.isPlaying && session.setPaused(false),
      );
    },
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
