/** Empties `dist` ahead of a build, so that what a deleted source once made is never shipped. */
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
