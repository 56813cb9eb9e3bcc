import { expect, it, vi } from 'vitest';
import { inSmallHeap } from '../../../tools/growth/small-heap.js';

// Inputs of this size take minutes on a busy machine.
vi.setConfig({ testTimeout: 600_000 });

const run = (call) => inSmallHeap(new URL('./index.ts', import.meta.url), call);

it('spends the largest budget in a small heap', async () => {
  const outcome = await run((sweeper) => {
    // Numbers on a lattice tie the whole board into one component, which no budget can count.
    const rows = Array.from({ length: 61 }, (_, y) =>
      y % 2 === 1 ? `${'H3'.repeat(30)}H` : 'H'.repeat(61),
    );
    const position = sweeper.parsePosition(rows.join('\n'), { mines: 1050 });
    return sweeper.mineProbabilities(position, { budget: 300_000_000 }).exact;
  });
  expect(outcome).toEqual(false);
});

it('writes, reads and plays a replay of a million events', async () => {
  const outcome = await run((sweeper) => {
    const board = sweeper.generateBoard({
      width: 255,
      height: 255,
      mines: 9000,
      seed: 1,
      start: { x: 0, y: 0 },
    });
    const events = Array.from({ length: 1_000_000 }, (_, index) => ({
      type: 'move',
      at: { x: index % 255, y: index % 251 },
      timeMs: index,
    }));
    const replay = sweeper.parseRawvf(sweeper.formatRawvf({ board, events }));
    return [replay.events.length, sweeper.frameAt(sweeper.playReplay(replay), 500_000).game.status];
  });
  expect(outcome).toEqual([1_000_000, 'ready']);
});
