/** What holds for the stored games and links of every game, whole or damaged. */
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { FormatError } from '@grid-games/grid-core';
import { expect, it } from 'vitest';
import { fuzz, mutatedJson, mutatedText } from '../../../tools/fuzz/index.js';
import { decodeLink } from './platform/link.js';
import { saveOf } from './platform/storage/autosave.js';
import { formatBackup, parseBackup } from './platform/storage/backup.js';
import { Slot } from './platform/storage/slot.js';
import { keysUnder, onTrouble, readText, writeText } from './platform/storage/store.js';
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
  return new Sessions(game, { rules }).revive(stored);
}

/** A sound game can be saved and opened again, and stepped through from end to end. */
async function checkSound(game, session) {
  const [saved] = parseBackup(formatBackup({ saves: [saveOf(game, session)] })).saves;
  expect(JSON.stringify((await revive(game, saved)).state)).toBe(JSON.stringify(session.state));
  while (session.canUndo) session.undo();
  while (session.canRedo) session.redo();
}

it.each(saves)('replays $game $id to where the first release left it', async (save) => {
  const { writer, savedAt } = save;
  expect({ ...saveOf(save.game, await revive(save.game, save)), writer, savedAt }).toEqual(save);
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
  const text = damage(JSON.stringify(saves.find(({ game }) => game === 'gomoku')));
  const troubles = [];
  writeText('save:gomoku', text);
  onTrouble((told) => troubles.push(told));
  expect(await new Slot('gomoku').load((save) => revive('gomoku', save))).toBeUndefined();
  expect(troubles).toContain(trouble);
  expect(keysUnder('set-aside:save:gomoku').map(readText)).toContain(text);
});
