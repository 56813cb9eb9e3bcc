import * as v from 'valibot';
import { expect, it, vi } from 'vitest';
import { archive, findCopies, pastGames } from './archive.js';
import { findAttachment, keepAttachment } from './attachments.js';
import { exportEverything, mergeBackup, parseBackup } from './backup.js';
import { Settings } from './settings.js';
import { returnToSlot } from './shelf.js';
import { Slot } from './slot.js';
import { onTrouble, readText, writeText } from './store.js';
import { useBrowserStorage } from './testing/browser-storage.js';

const savedGame = (id, moves, writer = id) => ({
  version: 1,
  game: 'maze',
  id,
  writer,
  savedAt: moves,
  playedAt: moves,
  phase: 'playing',
  setup: {},
  entries: Array.from({ length: moves }, (_, node) => ({
    parent: node - 1,
    move: 'r',
    time: node,
  })),
  cursor: moves - 1,
  tip: moves - 1,
  elapsed: moves,
  trace: [],
  paused: false,
  assisted: false,
  bestTime: false,
});
const lengthOf = (save) => JSON.stringify(save).length;
const keptIds = async () => (await pastGames('maze')).saves.map(({ id }) => id).sort();
const load = () => new Slot('maze').load(async (save) => save);

it.each([30, 60, 400])('loses no game to another, with %i characters to spare', async (spare) => {
  const [old, next] = [savedGame('old', 50), savedGame('new', 40)];
  useBrowserStorage({ room: lengthOf(old) + spare });
  await new Slot('maze').write(old);
  await new Slot('maze').write(next);
  expect(await keptIds()).toEqual(['new', 'old']);
  expect(await load()).toEqual(next);
});

it.each([0, 3])('keeps a daily of %i moves beside a game that is under way', async (moves) => {
  const own = savedGame('own', 5);
  const daily = { ...savedGame('daily-2026-03-01', moves), daily: '2026-03-01' };
  const slot = new Slot('maze');
  useBrowserStorage();
  await slot.write(own);
  await slot.write(daily);
  expect(await load()).toEqual(daily);
  returnToSlot('maze');
  expect(await load()).toEqual(own);
  expect(await findCopies('maze', daily.id)).toEqual([daily]);
  expect(await keptIds()).toEqual(moves ? [daily.id, 'own'] : ['own']);
});

it('lets a daily follow a game that is over', async () => {
  const daily = { ...savedGame('daily-2026-03-01', 3), daily: '2026-03-01' };
  const slot = new Slot('maze');
  useBrowserStorage();
  await slot.write({ ...savedGame('own', 5), phase: 'over' });
  await slot.write(daily);
  returnToSlot('maze');
  expect(await load()).toEqual(daily);
});

it('keeps the old game stored, and says so, when there is no room for both', async () => {
  const [old, told] = [savedGame('old', 50), vi.fn()];
  useBrowserStorage({ room: lengthOf(old) + 22, hasDatabase: false });
  onTrouble(told);
  await new Slot('maze').write(old);
  await new Slot('maze').write(savedGame('new', 40));
  expect(Object.values(localStorage)).toEqual([JSON.stringify(old)]);
  expect(told).toHaveBeenCalledWith('unsaved');
  expect(await keptIds()).toEqual(['new', 'old']);
});

it('resumes a game that has outgrown local storage', async () => {
  useBrowserStorage({ room: lengthOf(savedGame('long', 50)) });
  const slot = new Slot('maze');
  for (const moves of [10, 100, 200]) await slot.write(savedGame('long', moves));
  expect(await load()).toEqual(savedGame('long', 200));
  expect(await keptIds()).toEqual(['long']);
});

it('keeps both ways that a game went in one page load of the first release', async () => {
  useBrowserStorage();
  const [first, second] = [savedGame('twin', 2), savedGame('twin', 3)];
  second.entries[1].move = 'd';
  await archive([first, second]);
  expect(await keptIds()).toEqual(['twin', 'twin']);
});

it('says that a backup is not whole when the history cannot be read', async () => {
  useBrowserStorage({ hasDatabase: false });
  await new Slot('maze').write(savedGame('only', 3));
  expect(await exportEverything(['maze'])).toMatchObject({ count: 1, isWhole: false });
});

it('carries games, pictures and settings to another browser, in files that can each be read', async () => {
  useBrowserStorage();
  const schemas = { speed: v.fallback(v.number(), 1) };
  await archive(['a', 'b', 'c'].map((id) => savedGame(id, 20)));
  const blob = new Blob([Uint8Array.of(0, 255, 7, 8)], { type: 'image/png' });
  const picture = await keepAttachment('maze', { blob, darkPaper: true });
  new Settings('maze', schemas).change({ speed: 4 });
  const { files, isWhole } = await exportEverything(['maze'], 2 * lengthOf(savedGame('a', 20)));
  expect([files.length, isWhole]).toEqual([2, true]);

  useBrowserStorage();
  const settings = new Settings('maze', schemas);
  expect(settings.values.speed).toBe(1);
  for (const file of files) expect(await mergeBackup(parseBackup(await file.text()))).toBe(true);
  expect([await keptIds(), settings.values.speed]).toEqual([['a', 'b', 'c'], 4]);
  await keepAttachment('maze', { blob: new Blob([]) });
  const found = await findAttachment('maze', picture);
  expect([found.darkPaper, found.blob.type, await found.blob.arrayBuffer()]).toEqual([
    true,
    'image/png',
    await blob.arrayBuffer(),
  ]);
});

it('keeps an attachment with no blob, which a database may refuse', async () => {
  useBrowserStorage();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const blob = new Blob(['walls'], { type: 'image/png' });
  const picture = await keepAttachment('maze', { blob, darkPaper: true });
  await keepAttachment('maze', { blob: new Blob([]) });
  const found = await findAttachment('maze', picture);
  expect(found).toMatchObject({ darkPaper: true, blob: { type: 'image/png' } });
  expect(await found.blob.text()).toBe('walls');
  expect(Object.values(put.mock.calls[0][0])).not.toContainEqual(expect.any(Blob));
});

it('keeps the settings that a later release added', () => {
  useBrowserStorage();
  writeText('settings:maze', '{"later":1,"speed":2}');
  new Settings('maze', { speed: v.fallback(v.number(), 1) }).change({ speed: 3 });
  expect(readText('settings:maze')).toBe('{"later":1,"speed":3}');
});
