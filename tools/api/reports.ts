/** Describes each public API, from the built declarations, in a form that reads well in a diff. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { CHECKOUT, findEntryPoints, type EntryPoint } from '../libraries.js';

/** Where the accepted reports are kept. */
export const ACCEPTED = join(CHECKOUT, 'docs/api');

const declarationsOf = (entry: EntryPoint): string => join(entry.library.folder, entry.types);

const reportName = (entry: EntryPoint): string => `${entry.path.replaceAll('/', '-')}.api.md`;

function configure(entry: EntryPoint, output: string): ExtractorConfig {
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(entry.library.folder, 'package.json'),
    configObject: {
      projectFolder: entry.library.folder,
      mainEntryPointFilePath: declarationsOf(entry),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, module: 'NodeNext', lib: ['ES2023'], types: [] },
          files: [declarationsOf(entry)],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: reportName(entry),
        reportFolder: output,
        reportTempFolder: output,
        // A type that an export mentions is part of the promise, whether it is exported or not.
        includeForgottenExports: true,
      },
    },
  });
}

/** The text of each entry point's report, by the name of its file. */
export function makeReports(): Map<string, string> {
  const entries = findEntryPoints();
  const output = mkdtempSync(join(tmpdir(), 'grid-games-api-'));
  const reports = new Map<string, string>();
  let compilerState: CompilerState | undefined;
  try {
    for (const entry of entries) {
      const config = configure(entry, output);
      compilerState ??= CompilerState.create(config, {
        additionalEntryPoints: entries.map(declarationsOf),
      });
      const { succeeded } = Extractor.invoke(config, { compilerState, localBuild: true });
      if (!succeeded) throw new Error(`The API of ${entry.path} could not be read.`);
      reports.set(reportName(entry), readFileSync(join(output, reportName(entry)), 'utf8'));
    }
  } finally {
    rmSync(output, { recursive: true });
  }
  return reports;
}

/** The first line of each export that a report marks as having no doc comment. */
export function undocumentedExports(report: string): string[] {
  return report.match(/(?<=^\/\/ @public.*\(undocumented\)\n)export .*/gm) ?? [];
}
