/** Generates the reference from the libraries' doc comments. */
import { join } from 'node:path';
import { Application } from 'typedoc';
import { CHECKOUT, findEntryPoints } from '../libraries.js';

const OUTPUT = join(CHECKOUT, 'docs/reference');

const entries = findEntryPoints().map((entry) => ({
  name: `@grid-games/${entry.path}`,
  file: join(entry.library.folder, entry.types),
}));

const typedoc = await Application.bootstrap({
  name: 'Grid Games',
  entryPoints: entries.map(({ file }) => file.replaceAll('\\', '/')),
  tsconfig: join(import.meta.dirname, 'tsconfig.reference.json'),
  readme: 'none',
  disableSources: true,
  excludeExternals: true,
});
const project = await typedoc.convert();
if (project === undefined) throw new Error('The libraries could not be read.');

// TypeDoc names a module for its file, but a reader knows it by what they import.
for (const module of project.children ?? []) {
  const endings = [join(module.name, 'index.d.ts'), join(`${module.name}.d.ts`)];
  const entry = entries.find(({ file }) => endings.some((ending) => file.endsWith(ending)));
  module.name = entry?.name ?? module.name;
}
typedoc.validate(project);
await typedoc.generateDocs(project, OUTPUT);
process.exitCode = typedoc.logger.hasErrors() ? 1 : 0;
