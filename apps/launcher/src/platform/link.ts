/** A game as the last part of an address: a version digit, then zlib-packed JSON in base64url. */
import { FormatError } from '@grid-games/grid-core';
import * as v from 'valibot';
import { START, type LogData } from '../core/move-log.js';
import { fromBase64, toBase64 } from './base64.js';
import { entrySchema } from './storage/formats.js';
import { fromJson } from './storage/store.js';

const VERSION = 1;
/** Chat and mail programs cut longer links. */
const MAX_LINK_LENGTH = 8000;
/** More than the longest link holds of any real game, and far less than it could inflate to. */
const MAX_JSON_BYTES = 1_000_000;

/** What a link holds. With no log it is a fresh board. */
export type Shared = { readonly setup: unknown } & Partial<LogData<unknown>>;

// Each column packs far better than rows would. Parents and times are counted from the entry before.
const packedSchema = v.strictTuple([
  v.unknown(),
  v.optional(
    v.object({
      moves: v.array(v.unknown()),
      back: v.array(v.number()),
      took: v.array(v.number()),
      notes: v.record(v.string(), v.string()),
      cursor: v.number(),
      tip: v.number(),
      main: v.optional(v.number()),
    }),
  ),
]);

function damaged(): FormatError {
  return new FormatError('damaged-link', 'The link is damaged or cut short.');
}

function pack({ setup, entries = [], cursor, tip, main, startNote }: Shared): unknown {
  if (entries.length === 0 && startNote === undefined) return [setup];
  const moves = entries.map(({ move }) => move);
  const back = entries.map(({ parent }, node) => node - parent);
  const took = entries.map(({ time }, node) => time - (entries[node - 1]?.time ?? 0));
  const notes = Object.fromEntries(
    entries.flatMap(({ note }, node) => (note === undefined ? [] : [[node, note]])),
  );
  return [setup, { moves, back, took, notes: { ...notes, [START]: startNote }, cursor, tip, main }];
}

function unpack(packed: unknown): Shared {
  const [setup, log] = v.parse(packedSchema, packed);
  if (log === undefined) return { setup };
  let time = 0;
  const entries = log.moves.map((move, node) => {
    time += log.took[node] ?? NaN;
    return v.parse(entrySchema, {
      move,
      time,
      parent: node - (log.back[node] ?? NaN),
      note: log.notes[node],
    });
  });
  const { cursor, tip, main, notes } = log;
  return { setup, entries, cursor, tip, main, startNote: notes[START] };
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_JSON_BYTES) throw damaged();
      stream.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
  ).text();
}

/** `undefined` if the game is too big for a link. */
export async function encodeLink(shared: Shared): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(pack(shared))]);
  if (json.size > MAX_JSON_BYTES) return undefined;
  const bytes = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = toBase64(new Uint8Array(bytes));
  // The closing letter keeps a `-` or `_` from the end, where chat programs would leave it off.
  const code = `${VERSION}${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}z`;
  return code.length > MAX_LINK_LENGTH ? undefined : code;
}

/** Punctuation that stuck to the end of a link is passed over. */
export async function decodeLink(text: string): Promise<Shared> {
  const [code = '', version, body = ''] = /^(\d)([\w-]+)z/.exec(text) ?? [];
  if (Number(version) > VERSION)
    throw new FormatError('newer-version', 'A later release made this link.');
  if (Number(version) !== VERSION || code.length > MAX_LINK_LENGTH) throw damaged();
  try {
    const bytes = fromBase64(body.replaceAll('-', '+').replaceAll('_', '/'));
    return unpack(fromJson(await inflate(bytes)));
  } catch {
    throw damaged();
  }
}
