import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig(({ command }) => ({
  // Relative addresses let the build work from any sub-path of a static host.
  base: './',
  // The dev server reads the packages' sources, for hot reload. The build takes what they publish.
  resolve:
    command === 'serve' ? { conditions: ['@grid-games/source', ...defaultClientConditions] } : {},
}));
