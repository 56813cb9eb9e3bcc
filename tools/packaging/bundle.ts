import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/** Builds `code` with Vite, as a module of `project`, into one minified script. */
export async function bundle(project: string, code: string): Promise<string> {
  const input = join(project, 'main.js');
  writeFileSync(input, code);
  const result = await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input, output: { format: 'iife' } } },
  });
  if (!('output' in result)) throw new Error('Vite did not make one bundle.');
  return result.output[0].code;
}
