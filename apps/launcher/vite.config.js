import { defaultClientConditions, defineConfig } from 'vite';
import { hosted } from './tools/build/hosted.ts';
import { singleFile } from './tools/build/single-file.ts';

export default defineConfig(({ command, mode }) => ({
  // Relative addresses let the build work from any sub-path of a static host.
  base: './',
  // The dev server reads the packages' sources, for hot reload. The build takes what they publish.
  resolve:
    command === 'serve' ? { conditions: ['@grid-games/source', ...defaultClientConditions] } : {},
  plugins: mode === 'single-file' ? singleFile() : hosted(),
}));
