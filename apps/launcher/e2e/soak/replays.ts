/** For each game: what the page shows, and what the state that its log leads to should look like. */
import { stoneAt } from '@grid-games/gomoku';
import { pointAt } from '@grid-games/grid-core';
import { cellAt } from '@grid-games/minesweeper';
import { rules as bowling } from '../../src/games/bowling/model/rules.js';
import { rules as gomoku } from '../../src/games/gomoku/model/rules.js';
import { rules as maze } from '../../src/games/maze/model/rules.js';
import { shapedRules } from '../../src/games/maze/model/shaped-rules.js';
import { rules as minesweeper } from '../../src/games/minesweeper/model/rules.js';
import { readout, saveOf } from '../player.js';

const pointsOf = (width, height) =>
  Array.from({ length: width * height }, (_, index) => pointAt({ width, height }, index));

const REPLAYS = {
  bowling: {
    rules: bowling,
    shown: (page) => page.locator('.board :is(.ball, .asteroid)').count(),
    expected: ({ bodies }) => bodies.length,
  },
  maze: {
    rules: maze,
    shown: async (page) =>
      Number(/\d+/.exec(await readout(page, 'Steps').innerText({ timeout: 1000 }))),
    expected: (game) => game.walk.length,
  },
  minesweeper: {
    rules: minesweeper,
    shown: (page) =>
      page.$$eval('.board [data-cell]', (cells) =>
        cells.map(({ id, dataset }) => `${id} ${dataset.cell}`).sort(),
      ),
    expected: ({ game }) =>
      pointsOf(game.width, game.height)
        .map((at) => `cell-${at.x}-${at.y} ${cellAt(game, at)}`)
        .sort(),
  },
  gomoku: {
    rules: gomoku,
    shown: (page) =>
      page.$$eval('.board .stone', (stones) =>
        stones
          .map(({ children: [, { cx, cy }], dataset }) =>
            [cx.baseVal.value, cy.baseVal.value, dataset.colour].join(),
          )
          .sort(),
      ),
    expected: (game) =>
      pointsOf(game.size, game.size)
        .filter((at) => stoneAt(game, at))
        .map((at) => [at.x, at.y, stoneAt(game, at)].join())
        .sort(),
  },
};

/** The save that this tab last wrote. A daily or a game by link may be kept beside the slot. */
async function ownSave(page, game) {
  const current = await saveOf(page, game);
  const others = await page.evaluate(async (game) => {
    const key = sessionStorage.getItem(`grid-games:${game}`);
    const text =
      localStorage.getItem(`grid-games:${key}`) ??
      sessionStorage.getItem(`grid-games:${game}:unplayed`);
    const done = (request) =>
      new Promise((give) => (request.onsuccess = () => give(request.result)));
    const database = await done(indexedDB.open('grid-games'));
    const games = database.transaction('games').objectStore('games');
    const archived = await done(games.index('id').getAll([game, key.split(':')[3]]));
    database.close();
    return { writer: key.split(':')[2], saves: [...(text ? [JSON.parse(text)] : []), ...archived] };
  }, game);
  return (
    [current, ...others.saves].find((save) => save?.writer === others.writer) ?? others.saves.at(-1)
  );
}

/** The game on the page, beside a replay of its saved log that uses nothing of the shell. */
export async function shownAndReplayed(page) {
  const [, game] = new URL(page.url()).hash.split('/');
  const { setup, entries, cursor } = await ownSave(page, game);
  const { shown, expected } = REPLAYS[game];
  const rules = 'shape' in setup ? shapedRules : REPLAYS[game].rules;
  const moves = [];
  for (let node = cursor; node >= 0; node = entries[node].parent) moves.unshift(entries[node].move);
  const state = moves.reduce((last, move) => rules.play(last, move), rules.start(setup));
  return { shown: await shown(page), replayed: expected(state), moves: moves.length };
}
