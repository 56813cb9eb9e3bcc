import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** From `file://`, a worker can only be started from a script that the page holds itself. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  resolveId(id, importer) {
    return id.endsWith('?worker') ? this.resolve(`${id}&inline`, importer) : undefined;
  },
};

/** The file is written beside the hosted build, under a name of its own. */
const rename: Plugin = {
  name: 'name-single-file',
  enforce: 'post',
  generateBundle(_, bundle) {
    const page = bundle['index.html'];
    if (page?.type !== 'asset') return this.error('The build made no page.');
    delete bundle['index.html'];
    this.emitFile({ type: 'asset', fileName: 'grid-games.html', source: page.source });
  },
};

/** Builds the whole page as one `grid-games.html`. */
export function singleFile(): PluginOption {
  const beside: Plugin = {
    name: 'beside-hosted-build',
    config: () => ({ publicDir: false, build: { emptyOutDir: false } }),
  };
  return [beside, inlineWorkers, VitePWA({ disable: true }), viteSingleFile(), rename];
}
