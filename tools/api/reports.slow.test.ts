import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ACCEPTED, makeReports, undocumentedExports } from './reports.js';

const ADVICE = 'A public API has changed. If you mean it to, run `pnpm api:accept`';
const reports = makeReports();

it('keeps a report for each entry point', () => {
  expect(readdirSync(ACCEPTED).sort(), ADVICE).toEqual([...reports.keys()].sort());
});

describe.each([...reports])('%s', (name, report) => {
  it('is the accepted API', () => {
    expect(report, ADVICE).toBe(readFileSync(join(ACCEPTED, name), 'utf8'));
  });

  it('has a doc comment on every export', () => {
    expect(undocumentedExports(report)).toEqual([]);
  });
});
