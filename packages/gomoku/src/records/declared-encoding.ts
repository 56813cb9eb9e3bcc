import { checkBytes, decodeLatin1 } from '@grid-games/grid-core';

/** A root node can have a long comment or many labels before its `CA`. */
const HEAD_LENGTH = 2 ** 16;
const DECLARATION =
  /[^A-Z]CA\s*\[\s*([\w.:-]{1,40})\s*\]|<\?xml[^<>]{0,100}?encoding\s*=\s*["']([\w.:-]{1,40})["']/i;
/** No file in these can be read as ASCII, as its declaration just was; or no decoder keeps any of it. */
const IMPOSSIBLE =
  /^(?:utf-?(?:16|32)|ucs|unicode|csunicode|iso-10646|(?:cs)?iso-?2022-?(?:cn|kr)|hz|replacement)/i;

/**
 * The encoding that an SGF or XML file declares, to give to `FileReader.readAsText` or `TextDecoder`.
 * It is `undefined` if the file declares none, or one in which it cannot be written.
 */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  checkBytes('bytes', bytes);
  const [, sgf, xml] = DECLARATION.exec(decodeLatin1(bytes.subarray(0, HEAD_LENGTH))) ?? [];
  const label = sgf ?? xml;
  return label === undefined || IMPOSSIBLE.test(label) ? undefined : label;
}
