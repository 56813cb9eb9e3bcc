/** Damaged copies of sample files. They are fast-check arbitraries, so a failure shrinks. */
import fc from 'fast-check';

/** What breaks parsers of any format. A sample's own words come from copying its parts. */
const AWKWARD_TEXT = [
  ...Array.from('\n\r\t \0\\"\'()[]{}<>&,;:.-+#%01９（］×é💣\uFEFF\u00A0\u2028\u200B\uD800'),
  ...['\r\n', '\n\n', '```', '-1', '0.5', '256', '65536', '1e9', '99999999999999999999'],
  ...['NaN', 'null', 'true', '[]', '{}', '__proto__', 'constructor'],
];
const AWKWARD_BYTES = [[0], [1], [127], [128], [254], [255], [0, 0], [255, 255]];

const MOST_EDITS = 4;
const LONGEST_PART = 24;
const MOST_REPEATS = 40;

/** Listed by how often each is wanted: a small slip gets further into a parser than a large one. */
const KINDS = [
  ...['swap', 'swap', 'nudge', 'nudge', 'replace', 'replace', 'insert', 'insert', 'drop'],
  ...['drop-part', 'copy-part', 'repeat-part', 'cut'],
] as const;

interface Edit {
  readonly kind: (typeof KINDS)[number];
  /** These three are taken modulo the length of what they index. */
  readonly at: number;
  readonly from: number;
  readonly pick: number;
}

/** Text and bytes are both edited as lists of numbers. */
type Units = readonly number[];

function applyEdit(units: Units, { kind, at, from, pick }: Edit, awkward: readonly Units[]): Units {
  const start = at % (units.length + 1);
  const source = from % Math.max(units.length, 1);
  const part = units.slice(source, source + 1 + (pick % LONGEST_PART));
  const word = awkward[pick % awkward.length] ?? [];
  const splice = (dropped: number, added: Units): Units =>
    units.slice(0, start).concat(added, units.slice(start + dropped));
  switch (kind) {
    case 'swap':
      return splice(1, part.slice(0, 1));
    case 'nudge':
      return splice(1, [(units[start] ?? 0) ^ (1 << (pick % 8))]);
    case 'replace':
      return splice(1, word);
    case 'insert':
      return splice(0, word);
    case 'drop':
      return splice(1, []);
    case 'drop-part':
      return splice(part.length, []);
    case 'copy-part':
      return splice(0, part);
    case 'repeat-part':
      return splice(0, Array.from({ length: 2 + (at % MOST_REPEATS) }, () => part).flat());
    case 'cut':
      return units.slice(0, start);
  }
}

function mutations(samples: readonly Units[], awkward: readonly Units[]): fc.Arbitrary<Units> {
  // Left biased, fast-check would aim most edits at the first few characters.
  const index = fc.noBias(fc.nat());
  const edit = fc.record({ kind: fc.constantFrom(...KINDS), at: index, from: index, pick: index });
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: MOST_EDITS }))
    .map(([sample, edits]) =>
      edits.reduce((units, next) => applyEdit(units, next, awkward), sample),
    );
}

/** One of the texts with a few edits. `words` are more things to insert, such as a format's keywords. */
export function mutatedText(
  samples: readonly string[],
  words: readonly string[] = [],
): fc.Arbitrary<string> {
  const unitsOf = (text: string): Units => text.split('').map((unit) => unit.charCodeAt(0));
  return mutations(samples.map(unitsOf), [...AWKWARD_TEXT, ...words].map(unitsOf)).map((units) =>
    units.map((unit) => String.fromCharCode(unit)).join(''),
  );
}

/** One of the files with a few edits. */
export function mutatedBytes(samples: readonly ArrayLike<number>[]): fc.Arbitrary<Uint8Array> {
  const lists = samples.map((sample) => Array.from(sample));
  return mutations(lists, AWKWARD_BYTES).map((units) => Uint8Array.from(units));
}
