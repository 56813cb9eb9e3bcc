#!/usr/bin/env node
/** The `grid-games` command. It runs from `dist/command`, beside the built launcher. */
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { HELP, parseOptions, type Options } from './options.js';
import { serve } from './serve.js';

const FAILED = 1;
const MISUSED = 2;

function fail(error: unknown, status: number): never {
  console.error(`grid-games: ${error instanceof Error ? error.message : String(error)}`);
  if (status === MISUSED) console.error('See grid-games --help.');
  process.exit(status);
}

function readOptions(): Options {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    return fail(error, MISUSED);
  }
}

function readVersion(): string {
  const manifest = readFileSync(join(import.meta.dirname, '../../package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

const options = readOptions();
if (options.help) {
  console.log(HELP);
} else if (options.version) {
  console.log(readVersion());
} else {
  const launcher = join(import.meta.dirname, '../launcher');
  const server = await serve(launcher, options.port).catch((error: unknown) => fail(error, FAILED));
  const { port } = server.address() as AddressInfo;
  console.log(`Grid Games is at http://localhost:${port}/ (press Ctrl+C to stop)`);
}
