/** Spoils each argument and option of a sound call in turn, to see that it is refused. */

/** Values that no argument should take, unless a call says so. Each is tried on the other types. */
const WRONG = {
  NaN: NaN,
  Infinity: Infinity,
  fraction: 1.5,
  negative: -7,
  null: null,
  text: '1',
  boolean: true,
  bigint: 1n,
  symbol: Symbol('wrong'),
  function: () => 1,
  object: {},
  array: [],
  undefined: undefined,
} as const;

type Wrong = keyof typeof WRONG;

/** A call that works, with every option given. */
interface SoundCall {
  readonly args: readonly unknown[];
  /** What is right for a part after all, by its path: `{ '0.seed': ['text', 'fraction'] }`. */
  readonly accepts?: Readonly<Record<string, readonly Wrong[]>>;
  /** The paths of values that only the library makes, such as a game. They are spoilt whole. */
  readonly opaque?: readonly string[];
}

/** The functions to try, and how. */
export interface Sweep {
  /** A module, or an object with methods. Each of its own functions needs a call. */
  readonly api: object;
  readonly calls: Readonly<Record<string, SoundCall | readonly SoundCall[]>>;
  /** The only class of error that a call may throw. */
  readonly refusal: abstract new (...parts: never[]) => Error;
}

/** Whether a stand-in may be as good as the sound value, so that the call need only not crash. */
function mayServe(wrong: Wrong, sound: unknown): boolean {
  if (wrong === 'undefined') return true;
  if (Array.isArray(sound)) return wrong === 'array';
  if (typeof sound === 'object') return wrong === 'object' && !ArrayBuffer.isView(sound);
  return wrong === (typeof sound === 'string' ? 'text' : typeof sound);
}

/** The paths to a value's parts, at any depth. One item stands for a whole inner list. */
function* partsOf(value: unknown, path: string[], opaque: readonly string[]): Generator<string[]> {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  if (opaque.includes(path.join('.'))) return;
  const entries: [string, unknown][] = Object.entries(value);
  for (const [key, part] of Array.isArray(value) && path.length > 0 ? entries.slice(-1) : entries) {
    yield [...path, key];
    yield* partsOf(part, [...path, key], opaque);
  }
}

function partAt(value: unknown, path: readonly string[]): unknown {
  return path.reduce((part, key) => (part as Record<string, unknown>)[key], value);
}

function withPart(value: unknown, [key, ...rest]: readonly string[], part: unknown): unknown {
  if (key === undefined) return part;
  const copy = Array.isArray(value) ? [...(value as unknown[])] : { ...(value as object) };
  return Object.assign(copy, { [key]: withPart(partAt(value, [key]), rest, part) });
}

function* faultsOf({ api, refusal }: Sweep, name: string, call: SoundCall): Generator<string> {
  const run = (args: unknown): unknown =>
    Reflect.apply(partAt(api, [name]) as () => unknown, api, args as unknown[]);
  run(call.args);
  for (const path of partsOf(call.args, [], call.opaque ?? [])) {
    const accepted: string[] = [];
    const crashed: string[] = [];
    const allowed = call.accepts?.[path.join('.')] ?? [];
    for (const wrong of Object.keys(WRONG) as Wrong[]) {
      try {
        run(withPart(call.args, path, WRONG[wrong]));
        const isSound = allowed.includes(wrong) || mayServe(wrong, partAt(call.args, path));
        if (!isSound) accepted.push(wrong);
      } catch (error) {
        if (!(error instanceof refusal)) crashed.push(wrong);
      }
    }
    if (accepted.length > 0) yield `${name} ${path.join('.')} accepts ${accepted.join(', ')}`;
    if (crashed.length > 0) yield `${name} ${path.join('.')} crashes on ${crashed.join(', ')}`;
  }
}

/** A sentence for each wrong value that is accepted or crashes, and each function with no call. */
export function sweepArguments(sweep: Sweep): string[] {
  const untried = Object.entries(sweep.api)
    .filter(([name, value]) => typeof value === 'function' && !(name in sweep.calls))
    // A class is no call.
    .filter(([name]) => /^[a-z]/.test(name))
    .map(([name]) => `${name} has no call`);
  const faults = Object.entries(sweep.calls).flatMap(([name, calls]) =>
    [calls].flat().flatMap((call) => [...faultsOf(sweep, name, call)]),
  );
  return [...untried, ...faults];
}
