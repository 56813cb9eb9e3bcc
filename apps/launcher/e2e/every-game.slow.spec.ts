import { GAMES } from './games.js';
import { expect, goHome, open, settled, test, tool } from './player.js';

for (const [game, { firstMove }] of Object.entries(GAMES)) {
  test(`${game} leaves no listener, timer or worker behind`, async ({ page }) => {
    await page.addInitScript(() => {
      const pending = new Set();
      const { setTimeout: set, clearTimeout: clear } = window;
      window.pendingTimers = pending;
      window.setTimeout = (run, delay) => {
        const timer = set(() => (pending.delete(timer), run()), delay);
        pending.add(timer);
        return timer;
      };
      window.clearTimeout = (timer) => (pending.delete(timer), clear(timer));
    });
    const browser = await page.context().newCDPSession(page);
    const leftovers = async () => {
      const expression =
        '[window, document].flatMap((on) => Object.values(getEventListeners(on)).flat()).length';
      const { result } = await browser.send('Runtime.evaluate', {
        expression,
        includeCommandLineAPI: true,
      });
      return {
        listeners: result.value,
        timers: await page.evaluate(() => window.pendingTimers.size),
        workers: page.workers().length,
      };
    };
    await page.goto('./');
    await expect(page.locator('.cards')).toBeVisible();
    // Playwright adds listeners of its own the first time that it works on an element.
    await page.locator('body').evaluate(() => {});
    const before = await leftovers();
    await page.locator(`[href="#/${game}"]`).click();
    await settled(page);
    await firstMove(page);
    expect(await leftovers()).not.toEqual(before);
    await goHome(page);
    expect((await leftovers()).timers).toBe(0);
    await expect.poll(leftovers).toEqual(before);
  });

  test(`${game} fits the window, from a phone to a large desktop`, async ({ page }) => {
    await open(page, game);
    for (const [width, height] of [
      [360, 640],
      [844, 390],
      [768, 1024],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await settled(page);
      await expect(page.locator('.board')).toBeInViewport({ ratio: 1 });
      await expect(tool(page, 'More')).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
        height,
      );
    }
  });
}
