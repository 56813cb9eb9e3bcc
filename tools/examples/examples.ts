/** Finds the TypeScript examples in a page of the docs. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '../libraries.js';

export interface Example {
  /** The page, and the line of its opening fence. */
  place: string;
  code: string;
}

const FENCED = /^ *```(?:ts|typescript)\b.*\n([^]*?)^ *```/gm;

/** `page` is relative to the checkout. */
export function readExamples(page: string): Example[] {
  const markdown = readFileSync(join(CHECKOUT, page), 'utf8');
  return [...markdown.matchAll(FENCED)].map(({ 1: code = '', index }) => ({
    place: `${page}:${markdown.slice(0, index).split('\n').length}`,
    code,
  }));
}

/** The libraries are packages of their own, and subpaths of the root package. */
export type Prefix = '@grid-games' | 'grid-games';

export function importingFrom(prefix: Prefix, code: string): string {
  return code.replaceAll(/from '@?grid-games\//g, `from '${prefix}/`);
}
