/** What a restless player does. Each action takes the page and a seeded generator. */
import { GAMES } from '../games.js';
import { settled } from '../player.js';

const KEYS = [
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowRight'],
  ...['Enter', 'Space', 'f', 'h', 'p', 'Tab', 'Escape'],
];
const WINDOWS = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  { width: 1440, height: 900 },
];
/** These lead out of the page, to a file picker or a printer. */
const LEAVES_PAGE = /^(Save|Print|Open|Copy)/;
const CONTROLS = 'button, label:has([type=radio], [type=checkbox])';

export const pick = (random, items) => items[random.below(items.length)];

/** Clicks one of the controls that match, unless it has gone by the time that it is reached. */
async function clickAny(page, random, selector) {
  const point = await page.evaluate(
    ([selector, share, leavesPage]) => {
      const controls = [...document.querySelectorAll(selector)].filter(
        (control) => control.checkVisibility() && !leavesPage.test(control.textContent.trim()),
      );
      const control = controls[Math.floor(share * controls.length)];
      control?.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
      return control && { x: x + width / 2, y: y + height / 2 };
    },
    [selector, random.fraction(), LEAVES_PAGE],
  );
  if (point) await page.mouse.click(point.x, point.y);
}

async function clickBoard(page, random) {
  const box = await page.locator('.board').boundingBox();
  // On a phone, some tabs are pages with no board.
  if (box === null) return;
  const { x, y, width, height } = box;
  const { width: right, height: bottom } = page.viewportSize();
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const point = {
    x: left + random.fraction() * (Math.min(x + width, right) - left),
    y: top + random.fraction() * (Math.min(y + height, bottom) - top),
  };
  const isOnBoard = await page.evaluate(
    ({ x, y }) => Boolean(document.elementFromPoint(x, y)?.closest('.stage')),
    point,
  );
  const button = pick(random, ['left', 'left', 'left', 'right']);
  if (isOnBoard) await page.mouse.click(point.x, point.y, { button });
}

async function pressKey(page, random) {
  const key = pick(random, KEYS);
  const leavesPage = await page.evaluate(
    (leavesPage) =>
      document.activeElement.matches('a, [type=file]') ||
      leavesPage.test(document.activeElement.textContent.trim()),
    LEAVES_PAGE,
  );
  await page.keyboard.press(leavesPage ? 'Escape' : key);
}

/** Opens a dialog, tries a few of its controls, and closes it if it is still there. */
async function browseDialog(page, random) {
  await clickAny(page, random, pick(random, ['.level', '.bar button', '.tool:last-child']));
  // Most clicks open one, but a notice may lie over the button, or a page hide it.
  await page
    .locator('dialog')
    .waitFor({ timeout: 2000 })
    .catch(() => {});
  for (let clicks = 0; clicks < 3; clicks++)
    await clickAny(page, random, `dialog section :is(summary, ${CONTROLS})`);
  await page.keyboard.press('Escape');
}

async function switchTab(page, random) {
  await page.evaluate((share) => {
    const tabs = document.querySelectorAll('.tabs a');
    tabs[Math.floor(share * tabs.length)]?.click();
  }, random.fraction());
}

export async function switchGame(page, random) {
  const game = pick(random, Object.keys(GAMES));
  await page.evaluate((game) => (location.hash = `#/${game}`), game);
  await page.waitForFunction((game) => document.title.toLowerCase().includes(game), game);
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

const times = (count, action) => Array.from({ length: count }, () => action);

/** Each is listed as often as it is wanted. */
export const ACTIONS = [
  ...times(14, clickBoard),
  ...times(12, pressKey),
  ...times(6, (page, random) => clickAny(page, random, `.panel :is(a, ${CONTROLS})`)),
  ...times(4, (page, random) => clickAny(page, random, ':is(.tools, .status, .notice) button')),
  ...times(2, (page) => page.keyboard.press('Control+z')),
  ...times(2, switchGame),
  (page) => page.keyboard.press('Control+Shift+Z'),
  (page, random) => page.setViewportSize(pick(random, WINDOWS)),
  ...times(3, browseDialog),
  ...times(2, switchTab),
];
