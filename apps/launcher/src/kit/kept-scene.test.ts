import { expect, it } from 'vitest';
import { childOf } from '../core/lifetime.js';
import { Session } from '../core/session.js';
import { useBrowserStorage } from '../platform/storage/testing/browser-storage.js';
import { KeptScene } from './kept-scene.js';

const counting = { start: () => 0, play: (count) => count + 1, phase: () => 'playing' };

function visit(id = 'game') {
  const [session, life] = [new Session(counting, { id, setup: null }), new AbortController()];
  const kept = new KeptScene('editor', session, life.signal);
  return { session, life, kept };
}

function visitInScene() {
  useBrowserStorage();
  const { life, kept } = visit();
  const scene = childOf(life.signal);
  kept.keep(scene.signal);
  return { life, scene };
}

it('comes back over the same game, until that moves', () => {
  visitInScene().life.abort();
  const { session, kept } = visit();
  expect([kept.wasLeftOpen, visit('another').kept.wasLeftOpen]).toEqual([true, false]);
  session.play('one');
  expect(kept.wasLeftOpen).toBe(false);
});

it('does not come back to a scene that the player left', () => {
  visitInScene().scene.abort();
  expect(visit().kept.wasLeftOpen).toBe(false);
});
