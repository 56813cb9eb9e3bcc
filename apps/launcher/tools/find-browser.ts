import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export const PLAYWRIGHT_CLI = createRequire(import.meta.url).resolve('@playwright/test/cli');

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function usualPlaces(): string[] {
  const {
    PATH = '',
    PROGRAMFILES,
    'PROGRAMFILES(X86)': programFilesX86,
    LOCALAPPDATA,
  } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    COMMANDS.map((name) => join(folder, name)),
  );
  const onMac = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    ['Google Chrome', 'Chromium'].map((name) => join(folder, `${name}.app/Contents/MacOS`, name)),
  );
  const onWindows = [PROGRAMFILES, programFilesX86, LOCALAPPDATA]
    .filter((folder) => folder !== undefined)
    .flatMap((folder) =>
      ['Google/Chrome', 'Chromium'].map((name) => join(folder, name, 'Application/chrome.exe')),
    );
  return [...onPath, ...onMac, ...onWindows, chromium.executablePath()];
}

function isRootOnDebian(): boolean {
  // Ubuntu has /etc/debian_version too, but its chromium package only points to a snap.
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/dpkg/origins/debian') &&
    !existsSync('/etc/dpkg/origins/ubuntu')
  );
}

function install(): void {
  const options = {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  } as const;
  if (isRootOnDebian()) {
    console.log("No Chrome or Chromium was found. Installing Debian's chromium package.");
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync(
      'apt-get',
      ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation'],
      options,
    );
  } else {
    console.log("No Chrome or Chromium was found. Installing Playwright's Chromium.");
    execFileSync(process.execPath, [PLAYWRIGHT_CLI, 'install', '--no-shell', 'chromium'], options);
  }
}

/** The path of a Chromium to test with, installed now if need be. Throws rather than go without. */
export function findBrowser(): string {
  const { CHROMIUM_PATH: chosen } = process.env;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  }
  if (!usualPlaces().some(existsSync)) install();
  const found = usualPlaces().find(existsSync);
  if (found === undefined) throw new Error('No browser could be installed. Set CHROMIUM_PATH.');
  return found;
}
