import { defineConfig } from 'vitest/config';

/** Only a hang should reach this, even where every package must be downloaded. */
const PATIENCE = 20 * 60_000;

export default defineConfig({
  test: {
    dir: import.meta.dirname,
    include: ['*.spec.ts'],
    reporters: ['verbose'],
    testTimeout: PATIENCE,
    hookTimeout: PATIENCE,
  },
});
