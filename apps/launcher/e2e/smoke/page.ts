/** What the smoke tests share: a page in each browser that must stay free of errors, and its controls. */
import { writeFile } from 'node:fs/promises';
import { parsePoint } from '@grid-games/gomoku';
import { expect, test } from '@playwright/test';
import { firefox, webkit } from './browsers.js';

export const textOf = (page, selector) =>
  page.evaluate((query) => document.querySelector(query)?.textContent ?? '', selector);
export const countOf = (page, selector) =>
  page.evaluate((query) => document.querySelectorAll(query).length, selector);
export const boxOf = (page, selector) =>
  page.evaluate(
    (query) => document.querySelector(query).getBoundingClientRect().toJSON(),
    selector,
  );
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export async function clickOn(page, selector, click = page.click) {
  await click(middleOf(await boxOf(page, selector)));
}

/** Waits for a button or a label with this text, scrolls to it and clicks it. */
export async function clickOnText(page, text) {
  function find(wanted) {
    const controls = [...document.querySelectorAll('button, label')];
    const control = controls.find(({ textContent }) => textContent.trim() === wanted);
    control?.scrollIntoView({ block: 'nearest' });
    return control?.getBoundingClientRect().toJSON();
  }
  await expect.poll(() => page.evaluate(find, text)).toBeTruthy();
  await page.click(middleOf(await page.evaluate(find, text)));
}

export async function placeStone(page, name) {
  const [{ x, y }, box] = [parsePoint(name, 15), await boxOf(page, '.board')];
  const unit = box.width / 16;
  await page.click({ x: box.x + (x + 1) * unit, y: box.y + (y + 1) * unit });
}

/** Notes the page's errors from now on, and waits until it is drawn. */
async function loaded(page) {
  await page.evaluate(() => {
    window.errors = [];
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
      addEventListener(type, (event) => {
        window.errors.push(String(event.message ?? event.reason ?? event.violatedDirective));
      });
    }
  });
  await expect.poll(() => countOf(page, '.board, .card')).toBeGreaterThan(0);
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

async function expectNoErrors(page) {
  expect(await page.evaluate(() => window.errors ?? [])).toEqual([]);
}

/** Loads the page afresh. */
export async function visit(page, hash = '') {
  await page.goto('about:blank');
  await page.goto(page.baseURL + hash);
  await loaded(page);
}

export async function reload(page) {
  await expectNoErrors(page);
  await page.reload();
  await loaded(page);
}

/** Whether every animation that has an end has reached it. */
const isStill = () =>
  document
    .getAnimations()
    .every(
      ({ playState, effect }) =>
        playState !== 'running' || effect.getTiming().iterations === Infinity,
    );

async function useWithoutErrors(page, use) {
  await use(page);
  await expect.poll(() => page.evaluate(isStill)).toBe(true);
  await writeFile(test.info().outputPath('screen.png'), await page.screenshot());
  await expectNoErrors(page);
  expect(await textOf(page, '[role=alert]')).toBe('');
}

/** Declares tests for Firefox and for WebKit. Each leaves a screenshot in test-results. */
export function inEachBrowser(declare) {
  for (const [name, launch] of Object.entries({ firefox, webkit })) {
    test.describe(name, () => {
      test.describe.configure({ mode: 'default' });
      let page;
      test.beforeAll(async () => (page = await launch()));
      test.afterAll(() => page?.close());
      declare(
        test.extend({ page: ({ baseURL }, use) => useWithoutErrors({ ...page, baseURL }, use) }),
      );
    });
  }
}
