/** The page's one frame loop. In each frame, animations move first, and then what changed is drawn. */
import { effect } from '@preact/signals-core';
import { onEnd } from '../core/lifetime.js';

/** Takes the milliseconds since its last frame, and says whether it goes on. */
type Advance = (elapsed: number) => boolean;

/** After a longer gap between frames, as when the tab was hidden, animations do not catch up. */
const LONGEST_GAP = 100;

/** One drawing can make another stale. One that does so to itself must not freeze the page. */
const MOST_PASSES = 4;

/** Each with the time of its last frame. */
const animations = new Map<Advance, number>();
const staleDrawings = new Set<() => void>();
let isRequested = false;

function requestFrame(): void {
  if (isRequested) return;
  isRequested = true;
  requestAnimationFrame((now) => {
    try {
      for (const [advance, last] of [...animations]) {
        if (!animations.delete(advance)) continue;
        animations.set(advance, now);
        if (!advance(Math.min(Math.max(now - last, 0), LONGEST_GAP))) animations.delete(advance);
      }
      drawNow();
    } finally {
      isRequested = false;
      if (animations.size + staleDrawings.size > 0) requestFrame();
    }
  });
}

/** Draws what is stale at once, for a change that comes too late in a frame to wait for the next. */
export function drawNow(): void {
  for (let pass = 0; pass < MOST_PASSES; pass++)
    for (const paint of [...staleDrawings]) if (staleDrawings.delete(paint)) paint();
}

/**
 * Draws now, and again in the next frame after any signal that it read has changed. A drawing
 * changes the page alone: it starts no job, plays no sound and stores nothing.
 */
export function draw(drawing: () => void, lifetime: AbortSignal): void {
  let stop: (() => void) | undefined;

  function paint(): void {
    let isDrawn = false;
    stop?.();
    // The first run of the effect draws, and so learns what to depend on. The second only waits.
    stop = effect(() => {
      if (!isDrawn) drawing();
      else {
        staleDrawings.add(paint);
        requestFrame();
      }
      isDrawn = true;
    });
  }

  if (!lifetime.aborted) paint();
  onEnd(lifetime, () => {
    stop?.();
    staleDrawings.delete(paint);
  });
}

/** Calls `advance` once a frame, until it returns false or the lifetime ends. */
export function animate(advance: Advance, lifetime: AbortSignal): void {
  animations.set(advance, performance.now());
  requestFrame();
  onEnd(lifetime, () => animations.delete(advance));
}
