import { defineConfig } from 'vitest/config';

/** Shared by every package. Siblings resolve to their sources, so tests need no build. */
export default defineConfig({
  ssr: { resolve: { conditions: ['@grid-games/source', 'node'] } },
  test: {
    include: ['**/*.test.ts'],
    // No test leaves global state behind, and a new process for each file would double the run.
    isolate: false,
    // Only a hang should reach this: no test judges speed, and a busy machine must still pass.
    testTimeout: 120_000,
  },
});
