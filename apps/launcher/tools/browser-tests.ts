/** Runs the browser tests on the production build. Arguments go on to `playwright test`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findBrowser, PLAYWRIGHT_CLI } from './find-browser.js';
import { withBuildServed } from './serve-build.js';

const browser = findBrowser();
console.log(`Testing in ${browser}`);

process.exitCode = await withBuildServed(async (url) => {
  const tests = spawn(process.execPath, [PLAYWRIGHT_CLI, 'test', ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: { ...process.env, CHROMIUM_PATH: browser, LAUNCHER_URL: url },
  });
  await once(tests, 'exit');
  return tests.exitCode ?? 1;
});
