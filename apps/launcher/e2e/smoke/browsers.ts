/** Firefox and WebKit as a system installs them, which Playwright cannot drive, behind one interface. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { env } from 'node:process';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

const WINDOW = { width: 1280, height: 800 };
const WEBDRIVER_KEYS = {
  Enter: '\uE007',
  Shift: '\uE008',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

function findProgram(names, advice) {
  const found = names
    .flatMap((name) => env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (found === undefined) throw new Error(`${names[0]} is not installed. ${advice}`);
  return found;
}

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath:
      env.FIREFOX_PATH ??
      findProgram(['firefox', 'firefox-esr'], 'Install it, or set FIREFOX_PATH.'),
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (run, value) => page.evaluate(run, value),
    async press(keys) {
      for (const key of keys.split('+')) await page.keyboard.down(key);
      for (const key of keys.split('+')) await page.keyboard.up(key);
    },
    click: ({ x, y }) => page.mouse.click(x, y),
    rightClick: ({ x, y }) => page.mouse.click(x, y, { button: 'right' }),
    chooseFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startWebKitDriver() {
  const advice = "Debian's packages are webkit2gtk-driver and xvfb.";
  const port = await freePort();
  const driver = [findProgram(['WebKitWebDriver'], advice), `--port=${port}`];
  // WebKitGTK has no headless mode.
  const [program, ...args] = env.DISPLAY
    ? driver
    : [findProgram(['xvfb-run'], advice), '-a', '-s', '-screen 0 1440x1000x24', ...driver];
  const child = spawn(program, args, { stdio: 'ignore', detached: true });
  async function send(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });
  // The negative number names the whole group: the driver, the browser and any X server.
  return { send, stop: () => process.kill(-child.pid) };
}

export async function webkit() {
  const { send, stop } = await startWebKitDriver();
  const { sessionId } = await send('POST', '/session', { capabilities: {} }).catch((error) => {
    stop();
    throw error;
  });
  const command = (name, body) =>
    send(body ? 'POST' : 'GET', `/session/${sessionId}/${name}`, body);
  const act = (type, actions) => command('actions', { actions: [{ type, id: type, actions }] });
  await command('window/rect', WINDOW);
  return {
    goto: (url) => command('url', { url }),
    reload: () => command('refresh', {}),
    evaluate: (run, value = null) =>
      command('execute/sync', { script: `return (${run})(arguments[0])`, args: [value] }),
    press: (keys) =>
      act(
        'key',
        ['keyDown', 'keyUp'].flatMap((type) =>
          keys.split('+').map((key) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
        ),
      ),
    // It has no right click: this driver presses the right button, but then releases the left.
    click: ({ x, y }) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
      ]),
    async chooseFile(selector, path) {
      const input = await command('element', { using: 'css selector', value: selector });
      await command(`element/${Object.values(input)[0]}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
    close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
  };
}
