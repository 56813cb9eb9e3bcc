/** What holds for the stored games and links of every game, whole or damaged. */
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { FormatError } from '@grid-games/grid-core';
import { effect } from '@preact/signals-core';
import { expect, it, vi } from 'vitest';
import { fuzz, mutatedJson, mutatedText } from '../../../tools/fuzz/index.js';
import { Session } from './core/session.js';
import { decodeLink } from './platform/link.js';
import { saveOf } from './platform/storage/autosave.js';
import { formatBackup, parseBackup } from './platform/storage/backup.js';
import { endingFinder, withDraws } from './platform/storage/endings.js';
import { addScores, scoresOf } from './platform/storage/scores.js';
import { Slot } from './platform/storage/slot.js';
import { keysUnder, onTrouble, readText, writeText } from './platform/storage/store.js';
import { useBrowserStorage } from './platform/storage/testing/browser-storage.js';
import { Sessions } from './shell/game/sessions.js';

const RULES = import.meta.glob('./games/*/model/rules.ts', { eager: true, import: 'rules' });

const fixture = (name) =>
  readFileSync(new URL(`../e2e/fixtures/1/${name}.json`, import.meta.url), 'utf8');
const { saves } = parseBackup(fixture('backup'));
const links = JSON.parse(fixture('links')).map(({ address }) => {
  const [, game, , code] = address.split('/');
  return { game, code };
});

function revive(game, stored) {
  const rules = RULES[`./games/${game}/model/rules.ts`];
  return new Sessions(game, { rules }).check(stored);
}

/** A sound game can be saved and opened again, and stepped through from end to end. */
async function checkSound(game, session) {
  const [saved] = parseBackup(formatBackup({ saves: [saveOf(game, session)] })).saves;
  expect(JSON.stringify((await revive(game, saved)).state)).toBe(JSON.stringify(session.state));
  while (session.canUndo) session.undo();
  while (session.canRedo) session.redo();
}

it.each(saves)('replays $game $id to where the first release left it', async (save) => {
  const { writer, savedAt, entries, ...facts } = save;
  const replayed = saveOf(
    save.game,
    await revive(save.game, { ...facts, entries, phase: undefined, result: undefined }),
  );
  expect({ ...replayed, writer, savedAt }).toMatchObject(save);
});

it.each(saves)('hands on what a later release added to $game $id', async (save) => {
  const added = (value) => (typeof value === 'object' ? { ...value, later: 1 } : value);
  const entries = save.entries.map((entry) => added({ ...entry, move: added(entry.move) }));
  const later = added({ ...save, setup: added(save.setup), entries });
  const [read] = parseBackup(formatBackup({ saves: [later] })).saves;
  expect(saveOf(save.game, await revive(save.game, read))).toMatchObject({
    later: 1,
    setup: later.setup,
    entries,
  });
});

it('tells the draws of the first release from its losses, where the log is kept', async () => {
  useBrowserStorage();
  const rules = RULES['./games/gomoku/model/rules.ts'];
  const setup = { size: 15, rule: 'freestyle', computer: 'second' };
  const endings = { drawn: { type: 'draw' }, lost: { type: 'resign', colour: 'black' } };
  for (const [id, move] of Object.entries(endings)) {
    const session = new Session(rules, {
      id,
      setup,
      entries: [{ parent: -1, move: { move }, time: 9 }],
    });
    const old = {
      ...saveOf('gomoku', session),
      ending: undefined,
      result: { category: 'a', won: false },
    };
    writeText(`shelf:gomoku:old:${id}`, JSON.stringify(old));
  }
  const scores = ['drawn', 'lost', 'gone'].map((id, at) => ({
    id,
    at,
    category: 'a',
    won: false,
    time: 9,
    assisted: false,
  }));
  await addScores('gomoku', scores);
  await withDraws('gomoku', rules, scores);
  expect((await scoresOf('gomoku')).map(({ drawn }) => drawn)).toEqual([true, false, undefined]);
});

it.each(saves)('finds the ending of $game $id without making a drawing stale', (save) => {
  const endingOf = endingFinder(RULES[`./games/${save.game}/model/rules.ts`], []);
  const drawing = vi.fn(() => void endingOf(save));
  effect(drawing)();
  expect(drawing).toHaveBeenCalledOnce();
});

it.each(saves)('opens a damaged copy of $game $id soundly, or refuses it', (save) =>
  fuzz({
    inputs: mutatedJson(JSON.parse(formatBackup({ saves: [{ ...save, trace: [] }] }))),
    runs: 150,
    read: (text) =>
      Promise.all(parseBackup(text).saves.map((damaged) => revive(save.game, damaged))),
    refusal: FormatError,
    check: (sessions) => Promise.all(sessions.map((session) => checkSound(save.game, session))),
  }),
);

// The checksum stops nearly all damage to a code, so here its contents are damaged before packing.
it.each(links)('opens damaged contents of $game link %# soundly, or refuses them', (link) =>
  fuzz({
    inputs: mutatedJson(JSON.parse(inflateSync(Buffer.from(link.code.slice(1, -1), 'base64url')))),
    runs: 100,
    read: async (json) =>
      revive(link.game, await decodeLink(`1${deflateSync(json).toString('base64url')}z`)),
    refusal: FormatError,
    check: (session) => checkSound(link.game, session),
  }),
);

it('reads a damaged backup as a backup, or refuses it', () =>
  fuzz({
    inputs: mutatedText([fixture('backup')]),
    runs: 200,
    read: parseBackup,
    refusal: FormatError,
    check: (backup) => expect(parseBackup(formatBackup(backup))).toEqual(backup),
  }));

it('takes a damaged code for no other game', async () => {
  const originals = await Promise.all(links.map(({ code }) => decodeLink(code)));
  await fuzz({
    // Damage to the words after a code must do no harm.
    inputs: mutatedText(links.map(({ code }) => `${code}. Your move, when you have time!`)),
    runs: 300,
    read: decodeLink,
    refusal: FormatError,
    check: (shared) => expect(originals).toContainEqual(shared),
  });
});

it.each([
  ['cut short', 'damaged', (json) => json.slice(0, -9)],
  ['of a later version', 'newer', (json) => json.replace(/"version":\d/, '"version":99')],
  ['with a move off the board', 'damaged', (json) => json.replace(/"x":\d+/g, '"x":70')],
  ['with a log that loops', 'damaged', (json) => json.replace('"parent":-1', '"parent":0')],
])('sets a save %s aside, as it was found', async (_, trouble, damage) => {
  useBrowserStorage();
  const text = damage(JSON.stringify(saves.find(({ game }) => game === 'gomoku')));
  const troubles = [];
  writeText('save:gomoku', text);
  onTrouble((told) => troubles.push(told));
  expect(await new Slot('gomoku').load((save) => revive('gomoku', save))).toBeUndefined();
  expect(troubles).toContain(trouble);
  expect(keysUnder('set-aside:save:gomoku').map(readText)).toContain(text);
});
