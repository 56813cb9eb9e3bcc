/** A static server that needs no package, so that the libraries install with no dependency. */
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join } from 'node:path';

const MEDIA_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ico': 'image/x-icon',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

interface Content {
  type: string;
  body: Buffer | string;
}

/** Contents by address. A request is only ever a key here, so it cannot name a file elsewhere. */
type Site = ReadonlyMap<string, Content>;

/** Links are neither files nor folders to `readdirSync`, so none is followed. */
function* readFiles(folder: string, address: string): Generator<[string, Content]> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* readFiles(path, `${address}${entry.name}/`);
    if (!entry.isFile()) continue;
    const type = MEDIA_TYPES[extname(path)] ?? 'application/octet-stream';
    yield [address + entry.name, { type, body: readFileSync(path) }];
  }
}

function find(site: Site, url: string): Content | undefined {
  try {
    const address = decodeURIComponent(url.replace(/\?.*/, ''));
    return site.get(address.endsWith('/') ? `${address}index.html` : address);
  } catch {
    // An address with a broken escape names no file.
    return undefined;
  }
}

function send(response: ServerResponse, status: number, { type, body }: Content): void {
  response.writeHead(status, {
    'Content-Type': type,
    'Content-Length': Buffer.byteLength(body),
    // An upgrade must show at once, and a request to this computer costs next to nothing.
    'Cache-Control': 'no-cache',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
}

function answer(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const content = find(site, request.url ?? '');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    send(response, 405, { type: 'text/plain', body: 'Only GET and HEAD are answered.\n' });
  } else if (content === undefined) {
    send(response, 404, { type: 'text/plain', body: 'There is no such file.\n' });
  } else {
    send(response, 200, content);
  }
}

function explain(error: NodeJS.ErrnoException, port: number): Error {
  const advice = 'Choose another with --port.';
  if (error.code === 'EADDRINUSE') return new Error(`Port ${port} is in use. ${advice}`);
  if (error.code === 'EACCES') return new Error(`You may not use port ${port}. ${advice}`);
  return error;
}

/** Serves the files that `folder` holds now, to this computer alone. */
export async function serve(folder: string, port: number): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`The games are missing from ${folder}. Install the package again.`);
  }
  const site = new Map(readFiles(folder, '/'));
  const server = createServer((request, response) => answer(site, request, response));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, port);
  }
  return server;
}
