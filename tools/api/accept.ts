/** Makes the libraries' present APIs the accepted ones. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACCEPTED, makeReports } from './reports.js';

const reports = makeReports();
rmSync(ACCEPTED, { recursive: true, force: true });
mkdirSync(ACCEPTED);
for (const [name, report] of reports) writeFileSync(join(ACCEPTED, name), report);
console.log(`Wrote ${reports.size} reports. Review them with: git diff docs/api`);
