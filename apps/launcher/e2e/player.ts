/** What every browser test shares: a page that must stay free of errors, and the shell's controls. */
import { test as base, expect } from '@playwright/test';

export { expect };

const MOST_TABS = 30;

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function useWithoutErrors(page, use) {
  const errors = new Set();
  page.on('pageerror', (error) => errors.add(error.stack ?? String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.add(message.text());
  });
  await use(page);
  expect([...errors].slice(0, 5)).toEqual([]);
}

export const test = base.extend({
  page: ({ page }, use) => useWithoutErrors(page, use),
  /** A page in a profile of its own. */
  async friend({ browser }, use) {
    const context = await browser.newContext();
    await useWithoutErrors(await context.newPage(), use);
    await context.close();
  },
});

export const status = (page) => page.locator('.status').getByRole('status');
export const sentence = (page) => status(page).locator('p').first();
/** The smaller line under the sentence. */
export const aside = (page) => status(page).locator('.aside');
export const headline = (page) => status(page).getByRole('heading');
/** A button that the status line or the result card offers. */
export const offer = (page, name) => page.locator('.status').getByRole('button', { name });
export const dialog = (page) => page.getByRole('dialog');
export const level = (page) => page.locator('.level');
/** A button of the main row. */
export const tool = (page, name) =>
  page.locator('.tools').getByRole('button', { name, exact: true });
export const readout = (page, name) => page.getByRole('group', { name, exact: true }).locator('b');

/** Waits until the board has its size, and the page has drawn whatever was done to it. */
export async function settled(page) {
  await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    do await frame();
    while (!document.querySelector('.game .board'));
    await frame();
  });
}

/** Does several things while the page draws nothing, as a device does that is slower than its player. */
export async function withinOneFrame(page, act) {
  await settled(page);
  const resume = await page.evaluateHandle(async () => {
    const [request, held] = [window.requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    // An animation has asked for its next frame already.
    await new Promise((done) => request(done));
    return () => {
      window.requestAnimationFrame = request;
      for (const callback of held) requestAnimationFrame(callback);
    };
  });
  await act();
  await resume.evaluate((run) => run());
  await settled(page);
}

/** Has the page's seeds come from a counter, so that each run meets the same boards and replies. */
export function countSeeds(page) {
  return page.addInitScript(() => {
    crypto.getRandomValues = (words) =>
      words.fill((sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1));
  });
}

export async function open(page, game) {
  await page.goto(`./#/${game}`);
  await expect(page).toHaveTitle(new RegExp(game, 'i'));
  await settled(page);
}

/** Goes to a tab by its link, or in a narrow window by the menu. */
export async function openTab(page, title) {
  const menu = page.locator('.tab-menu select');
  const link = page.locator('.tabs a', { hasText: title });
  await ((await menu.isVisible()) ? menu.selectOption({ label: title }) : link.click());
  await expect(link).toHaveAttribute('aria-current');
  await settled(page);
}

/** Presses a button that waits under More. */
export async function more(page, name) {
  await tool(page, 'More').click();
  await dialog(page).getByRole('button', { name, exact: true }).click();
}

/** Opens Settings, or in a wide window Share, History or Help. */
export async function openDialog(page, topic) {
  await page.locator('.bar').getByRole('button', { name: topic }).click();
  await expect(dialog(page)).toHaveAccessibleName(topic);
}

export async function closeDialog(page) {
  await dialog(page).press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
}

/** Opens the set-up form, which lies under the ladder. */
export async function openSetup(page) {
  await level(page).click();
  await dialog(page).getByText('Set up another game').click();
}

/** Sends the open form: `choose` names options to pick, and `fields` are filled or selected. */
export async function submitSetup(page, choose = [], fields = {}) {
  const form = dialog(page).locator('form');
  for (const name of choose)
    await form.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  for (const [label, value] of Object.entries(fields)) {
    const field = form.getByLabel(label, { exact: true });
    await (value.label ? field.selectOption(value) : field.fill(String(value)));
  }
  await form.getByRole('button', { name: 'Start game' }).click();
}

async function started(page) {
  await expect(page.locator('dialog')).toHaveCount(0);
  await settled(page);
}

export async function startGame(page, choose, fields) {
  await openSetup(page);
  await submitSetup(page, choose, fields);
  await started(page);
}

export async function startLevel(page, name) {
  await level(page).click();
  await dialog(page).locator('.choices').getByText(name, { exact: true }).click();
  await started(page);
}

/** A game's save, once the page has been made to write it. */
export function saveOf(page, game) {
  return page.evaluate((key) => {
    dispatchEvent(new Event('pagehide'));
    dispatchEvent(new Event('pageshow'));
    return JSON.parse(localStorage.getItem(key));
  }, `grid-games:save:${game}`);
}

export async function isClockStopped(page, game) {
  const { elapsed } = await saveOf(page, game);
  await settled(page);
  return (await saveOf(page, game)).elapsed === elapsed;
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses Tab, or another key, until a control has the focus. */
export async function tabTo(page, control, key = 'Tab') {
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++)
    await page.keyboard.press(key);
  await expect(control).toBeFocused();
}

/** The keys that take a cursor from one point to another. */
export function arrowsBetween(from, to) {
  return [
    ...Array(Math.abs(to.x - from.x)).fill(to.x > from.x ? 'ArrowRight' : 'ArrowLeft'),
    ...Array(Math.abs(to.y - from.y)).fill(to.y > from.y ? 'ArrowDown' : 'ArrowUp'),
  ];
}

/** Real touches. Each call names where every finger is; with none, they all lift. */
export async function fingers(page) {
  const browser = await page.context().newCDPSession(page);
  let count = 0;
  return async (...points) => {
    const type =
      points.length === 0 ? 'touchEnd' : points.length > count ? 'touchStart' : 'touchMove';
    count = points.length;
    await browser.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  };
}

/** Pastes text on the page, or drops it there as a file. */
export function handOver(page, how, content, name = 'file.txt') {
  return page.evaluate(
    ([how, content, name]) => {
      const data = new DataTransfer();
      if (how === 'paste') data.setData('text/plain', content);
      else data.items.add(new File([content], name));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        how === 'paste' ? new ClipboardEvent(how, options) : new DragEvent(how, options),
      );
    },
    [how, content, name],
  );
}

/** The bytes of the file that a button saves. */
export async function savedBy(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name, exact: true }).click(),
  ]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** Opens an address in a clean profile. */
export async function visitAsStranger(browser, address, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(address);
  return page;
}

export async function goHome(page) {
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.locator('.cards')).toBeVisible();
}
