import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, it } from 'vitest';
import { serve } from './serve.js';

const outside = mkdtempSync(join(tmpdir(), 'grid-games-'));
const folder = join(outside, 'site');
mkdirSync(join(folder, 'assets'), { recursive: true });
mkdirSync(join(outside, 'site-next-door'));
for (const file of ['index.html', 'app.webmanifest', 'assets/a b.js', '../site-next-door/note']) {
  writeFileSync(join(folder, file), `«${file}»`);
}
symlinkSync(join(outside, 'site-next-door'), join(folder, 'link'), 'junction');

const server = await serve(folder, 0);
const { address, port } = server.address();
afterAll(() => {
  server.close();
  rmSync(outside, { recursive: true });
});

/** Unlike `fetch`, this sends the path as it is written. */
async function ask(path, method = 'GET') {
  const [response] = await once(request({ host: address, port, path, method }).end(), 'response');
  const { statusCode: status, headers } = response;
  return { status, type: headers['content-type'], body: await text(response) };
}

it.each([
  ['/', 'index.html', 'text/html; charset=utf-8'],
  ['/?from=../link', 'index.html', 'text/html; charset=utf-8'],
  ['/assets/a%20b.js', 'assets/a b.js', 'text/javascript; charset=utf-8'],
  ['/app.webmanifest', 'app.webmanifest', 'application/manifest+json'],
])('answers %s with %s', async (path, file, type) => {
  expect(await ask(path)).toEqual({ status: 200, type, body: `«${file}»` });
});

it.each([
  '/missing.js',
  '/assets/',
  '/../site-next-door/note',
  '/%2e%2e%2fsite-next-door/note',
  '/..\\site-next-door\\note',
  '/link/note',
  '/index.html%00',
  '/%',
])('has nothing at %s', async (path) => {
  expect((await ask(path)).status).toBe(404);
});

it('answers HEAD without a body, and refuses other methods', async () => {
  expect(await ask('/', 'HEAD')).toMatchObject({ status: 200, body: '' });
  expect((await ask('/', 'POST')).status).toBe(405);
});

it('listens to this computer alone', () => {
  expect(address).toBe('127.0.0.1');
});

it('says why it cannot start', async () => {
  await expect(serve(folder, port)).rejects.toThrow(`Port ${port} is in use`);
  await expect(serve(outside, 0)).rejects.toThrow('The games are missing');
});
