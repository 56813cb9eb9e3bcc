import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

/** Serves the production build on a free port of this machine while `use` runs. */
export async function withBuildServed<Result>(
  use: (url: string) => Promise<Result>,
  root = fileURLToPath(new URL('..', import.meta.url)),
): Promise<Result> {
  const server = await preview({
    root,
    // Served below a folder, as on most static hosts, so that an absolute address would fail.
    base: '/games/',
    preview: { host: '127.0.0.1', port: 0 },
  });
  try {
    const url = server.resolvedUrls?.local[0];
    if (url === undefined) throw new Error('The preview server has no address.');
    return await use(url);
  } finally {
    await server.close();
  }
}
