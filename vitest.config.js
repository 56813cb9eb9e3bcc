import { configDefaults, defineConfig } from 'vitest/config';

const SLOW = '**/*.slow.test.ts';

/**
 * Shared by every package. Siblings resolve to their sources, so tests need no build. `npm test`
 * leaves the slow suites to `--mode slow`, and any other mode runs both kinds.
 */
export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ['@grid-games/source', 'node'] } },
  test: {
    include: [mode === 'slow' ? SLOW : '**/*.test.ts'],
    exclude: [...configDefaults.exclude, ...(mode === 'test' ? [SLOW] : [])],
    // No test leaves global state behind, and a new process for each file would double the run.
    isolate: false,
    // Only a hang should reach this: no test judges speed, and a busy machine must still pass.
    testTimeout: 120_000,
  },
}));
