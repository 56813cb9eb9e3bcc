/** Checks the built packages against outside data with known answers. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { importTools } from '../libraries.js';
import type { Suite } from './suite.js';

const USAGE = 'Usage: pnpm conformance <folder> [--all] [--only <part of a suite name>]';
const FAILURES_SHOWN = 10;

interface Tally {
  passed: number;
  failed: number;
}

async function runSuite(suite: Suite, path: string, all: boolean): Promise<Tally> {
  const tally = { passed: 0, failed: 0 };
  for (const known of suite.cases(path, { all })) {
    try {
      await known.check();
      tally.passed++;
    } catch (error) {
      if (++tally.failed <= FAILURES_SHOWN) console.error(`  ${known.name}: ${String(error)}`);
    }
  }
  return tally;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { all: { type: 'boolean', default: false }, only: { type: 'string', default: '' } },
});
const [given] = positionals;
// Package managers run scripts from the root, and name the caller's folder in INIT_CWD.
const folder = resolve(process.env.INIT_CWD ?? '.', given ?? '');
if (given === undefined || !existsSync(folder)) {
  console.error(given === undefined ? USAGE : `There is no folder ${folder}.\n${USAGE}`);
  process.exit(2);
}

const total = { passed: 0, failed: 0 };
const lists = await importTools<{ suites: Suite[] }>('conformance.ts');
for (const suite of lists.flatMap(({ suites }) => suites)) {
  if (!suite.name.includes(values.only)) continue;
  const path = join(folder, suite.data);
  if (!existsSync(path)) {
    console.log(`${suite.name}: skipped, since the folder has no ${suite.data}`);
    continue;
  }
  const { passed, failed } = await runSuite(suite, path, values.all);
  console.log(`${suite.name}: ${passed} of ${passed + failed} agree`);
  total.passed += passed;
  total.failed += failed;
}
console.log(`conformance: ${total.passed} passed, ${total.failed} failed`);
if (total.passed + total.failed === 0) console.error(`No case was found in ${folder}.`);
process.exitCode = total.failed === 0 && total.passed > 0 ? 0 : 1;
