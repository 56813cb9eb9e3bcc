/**
 * Builds the root package for `prepack` and `prepare`. It is plain JavaScript and imports no
 * package, since it may run before any is installed.
 */
import { execSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import process from 'node:process';

const checkout = realpathSync(join(import.meta.dirname, '../..'));

/**
 * `prepare` is the only script that npm runs before it packs a git dependency, but it also follows
 * every install in a clone. Only the first is started from outside the checkout, and needs a build.
 */
function isWanted() {
  if (process.env.npm_lifecycle_event !== 'prepare') return true;
  const startedIn = realpathSync(process.env.INIT_CWD ?? checkout);
  return !(startedIn + sep).startsWith(checkout + sep);
}

function pnpm(command) {
  const { packageManager } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  // These describe the install that asked for this build, and would misdirect the one inside it.
  const inherited = /^npm_config_(global|location|omit|production|dry_run|json)$/i;
  const env = Object.entries(process.env).filter(([name]) => !inherited.test(name));
  execSync(`npx -y ${packageManager} ${command}`, {
    cwd: checkout,
    env: Object.fromEntries(env),
    // Standard output is left to `npm pack`, which names the tarball there.
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

if (isWanted()) {
  pnpm('install --frozen-lockfile --prod=false');
  pnpm('run build:package');
}
