/** Redraws each other kind of line drawing with `+`, `-` and `|`, so that one reader serves all. */
import { checkSizeLimits, DOWN, LEFT, RIGHT, UP } from '../maze.js';
import { cutShort, noMaze, unevenRow, type TextLine } from './errors.js';

/** For each box-drawing character from U+2500 on, a hexadecimal digit with a bit for each arm. */
const BOX_ARMS =
  'aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffffffffffffffffaa55' +
  'a5666ccc333999777dddeeebbbfff6c9300081248124a5a5';
const FIRST_BOX = 0x2500;
export const BOX = /[─-╿]/g;
/** With more blanks than this share, box characters that follow no lattice are tiles. */
const MOST_BLANK_POSTS = 0.1;

function greatestCommonDivisor(first: number, second: number): number {
  while (second > 0) [first, second] = [second, first % second];
  return first;
}

/** The longest stride, within one already known, that meets each item that passes a test. */
function pitchOf<Item>(items: ArrayLike<Item>, test: (item: Item) => boolean, known = 0): number {
  let pitch = known;
  for (let index = 0; index < items.length; index++) {
    if (test(items[index]!)) pitch = greatestCommonDivisor(index, pitch);
  }
  return pitch;
}

/** The characters from one post to the next, which each of these marks must agree with. */
export function columnPitch(rows: readonly TextLine[], marks: string): number {
  let pitch = 0;
  for (const row of rows) {
    pitch = pitchOf(row.text, (character) => marks.includes(character), pitch);
    if (pitch === 1) throw unevenRow(row);
  }
  if (pitch === 0) throw noMaze();
  return pitch;
}

function widthOf(rows: readonly TextLine[]): number {
  return rows.reduce((most, { text }) => Math.max(most, text.length), 0);
}

function redrawn(row: TextLine, length: number, at: (column: number) => string): TextLine {
  return {
    line: row.line,
    text: Array.from({ length }, (_, x) => at(x))
      .join('')
      .trimEnd(),
  };
}

/** The distance between uprights, and the length of a row from its first post to its last. */
function latticeOf(rows: readonly TextLine[]): { pitch: number; length: number } {
  const pitch = columnPitch(rows, '|');
  const width = Math.ceil((widthOf(rows) - 1) / pitch);
  checkSizeLimits({ width, height: rows.length >> 1 });
  return { pitch, length: width * pitch + 1 };
}

/** Puts posts into the rows at each `rowPitch`, and checks that the last is an outer wall. */
function withPosts(rows: readonly TextLine[], rowPitch: number): TextLine[] {
  const { pitch, length } = latticeOf(rows);
  const last = rows.at(-1)!;
  const walled = last.text.split('-').length - 1;
  const isClosed = 2 * walled * pitch >= (length - 1) * (pitch - 1);
  if (!isClosed || last.text.length < length - 1 - 2 * pitch) throw cutShort(last);
  return rows.map((row, y) => {
    if (y % rowPitch !== 0) return row;
    // A text that was trimmed as a whole has lost the space before its first wall.
    const text = y === 0 && /^-(?: +-)+$/.test(row.text) ? ` ${row.text}` : row.text;
    return redrawn(row, length, (x) => (x % pitch === 0 ? '+' : (text[x] ?? ' ')));
  });
}

/** A drawing of `-` and `|` whose posts are blank, or any other character. */
export function fromDashes(drawn: readonly TextLine[]): TextLine[] {
  // Without posts, a row with no wall in it is a blank line, and has to be put back.
  const first = drawn[0]!.line;
  const spacing = drawn.every(({ line }) => (line - first) % 2 === 0) ? 2 : 1;
  const byLine = new Map(drawn.map((row) => [row.line, row]));
  const rows = Array.from({ length: (drawn.at(-1)!.line - first) / spacing + 1 }, (_, y) => {
    const line = first + spacing * y;
    return byLine.get(line) ?? { text: '', line };
  });
  const isWallRow = ({ text }: TextLine): boolean => text.includes('-') || text === '';
  const rowPitch = pitchOf(rows, isWallRow);
  if (rowPitch > 1) return withPosts(rows, rowPitch);
  // A stray blank line has broken the rhythm, or the rows share one line.
  if (pitchOf(drawn, isWallRow) === 2) return withPosts(drawn, 2);
  throw unevenRow(drawn.find((row, y) => y % 2 === 1 && isWallRow(row)) ?? drawn.at(-1)!);
}

/** A drawing in which a row holds both the uprights of its cells and, as `_`, their floors. */
export function fromUnderscores(rows: readonly TextLine[]): TextLine[] {
  if (rows[0]!.text.includes('|')) throw unevenRow(rows[0]!);
  const rowPitch = pitchOf(rows, ({ text }) => text.includes('_')) || 1;
  const parted = rows.flatMap(({ text, line }, y) => {
    const below = { line, text: text.replaceAll('-', '_').replaceAll('_', '-') };
    if (y === 0) return [below];
    const beside = { line, text: text.replace(/[_-]/g, ' ') };
    return y % rowPitch === 0 ? [beside, { line, text: below.text.replace(/[^-]/g, ' ') }] : beside;
  });
  return withPosts(parted, rowPitch + 1);
}

function armsOf(character = ' '): number {
  return parseInt(BOX_ARMS[character.charCodeAt(0) - FIRST_BOX] ?? '0', 16);
}

/**
 * A drawing in box characters. Its posts may be in adjacent rows or columns, and then a wall is
 * where the arms of two meet. `undefined` means that each character is a tile.
 */
export function fromBoxes(rows: readonly TextLine[]): TextLine[] | undefined {
  const isUpright = (character: string): boolean => (armsOf(character) & (UP | DOWN)) !== 0;
  const isLevel = (character: string): boolean => (armsOf(character) & (LEFT | RIGHT)) !== 0;
  const pitch = rows.reduce((known, { text }) => pitchOf(text, isUpright, known), 0);
  const rowPitch = pitchOf(rows, ({ text }) => text.split('').some(isLevel));
  if (pitch === 0 || rowPitch === 0) throw noMaze();
  const width = widthOf(rows);
  checkSizeLimits({ width: Math.floor(width / pitch), height: Math.floor(rows.length / rowPitch) });
  const boxes = rows.reduce((sum, { text }) => sum + (text.match(BOX)?.length ?? 0), 0);
  if (pitch === 1 && boxes < (1 - MOST_BLANK_POSTS) * width * Math.ceil(rows.length / rowPitch)) {
    return undefined;
  }
  const last = rows.at(-1)!;
  if (/[┌┐├┤┬┼╔╗╠╣╦╬┏┓┣┫┳╋╭╮]/.test(last.text)) throw cutShort(last);
  if (last.text.length < width - 2 * pitch) throw cutShort(last);

  // Every column gets a new one after it, which has room for the wall between two posts.
  return rows.flatMap((row, y) => {
    const { text } = row;
    const draw = (at: (x: number) => string, between: (x: number) => string): TextLine =>
      redrawn(row, 2 * width - 1, (x) => (x % 2 === 0 ? at(x >> 1) : between(x >> 1)));
    const markAt = (x: number): string => (armsOf(text[x]) ? ' ' : (text[x] ?? ' '));
    const blank = (): string => ' ';
    if (y % rowPitch !== 0)
      return draw((x) => (isUpright(text.charAt(x)) ? '|' : markAt(x)), blank);

    const joinsRight = (x: number): boolean =>
      pitch === 1
        ? (armsOf(text[x]) & RIGHT) !== 0 && (armsOf(text[x + 1]) & LEFT) !== 0
        : x % pitch === pitch >> 1 && isLevel(text.charAt(x));
    const posts = draw(
      (x) => (x % pitch === 0 ? '+' : markAt(x)),
      (x) => (joinsRight(x) ? '-' : x % pitch === 0 ? markAt(x) : ' '),
    );
    const next = rows[y + 1];
    if (rowPitch > 1 || !next) return posts;
    const joinsDown = (x: number): boolean =>
      (armsOf(text[x]) & DOWN) !== 0 && (armsOf(next.text[x]) & UP) !== 0;
    return [posts, draw((x) => (joinsDown(x) ? '|' : ' '), blank)];
  });
}
