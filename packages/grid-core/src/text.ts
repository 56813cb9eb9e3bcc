import { wrongType } from './checks.js';

/** How much {@link normaliseText} may change. */
export interface NormaliseOptions {
  /** Leave full-width characters and special spaces alone, for formats that carry prose. */
  readonly keepWidth?: boolean;
}

/** From a full-width form such as `Ａ` down to its ASCII twin. */
const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Undoes what editors and keyboards do to a text: drops byte-order marks, makes every line end
 * `\n`, and turns full-width characters and no-break spaces into ASCII. Lines keep their numbers.
 */
export function normaliseText(text: string, options: NormaliseOptions = {}): string {
  if (typeof text !== 'string') throw wrongType('text', text, 'a string');
  const lines = text.replaceAll('\uFEFF', '').replace(/\r\n?/g, '\n');
  if (options.keepWidth) return lines;
  return lines
    .replace(/[\u00A0\u202F\u3000]/g, ' ')
    .replace(/[\uFF01-\uFF5E]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
    );
}
