import { mergeConfig } from 'vitest/config';
import shared from '../vitest.config.js';

/**
 * Node loads the modules itself. Vite's runner turns each use of an import into a call to a getter,
 * which hot loops pay for.
 */
export default (options) =>
  mergeConfig(shared(options), {
    test: {
      execArgv: ['--import', 'tsx', '--conditions', '@grid-games/source'],
      experimental: { viteModuleRunner: false, nodeLoader: false },
    },
  });
