import { env } from 'node:process';
import { defineConfig } from '@playwright/test';

const DISABLED_FEATURES = [
  // Each test has a window of its own, and would start these renderers for nothing.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's, of which these keep input prompt and the network quiet.
  'PaintHolding',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

// tools/browser-tests.ts finds the browser, serves the build and sets both variables.
export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(env.CI),
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: 'quick', testIgnore: ['smoke/**', '*.slow.spec.ts'] },
    { name: 'slow', testMatch: '*.slow.spec.ts', grepInvert: /@long/ },
    { name: 'soak', grep: /@long/ },
    { name: 'smoke', testMatch: 'smoke/*.spec.ts' },
  ],
  use: {
    baseURL: env.LAUNCHER_URL,
    // Only the offline tests want the whole page fetched ahead.
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: env.CHROMIUM_PATH,
      args: ['--disable-gpu', '--disable-quic', `--disable-features=${DISABLED_FEATURES.join()}`],
    },
  },
});
