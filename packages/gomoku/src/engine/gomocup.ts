import {
  checkPoint,
  GridGamesError,
  InputError,
  normaliseText,
  samePoint,
  type Point,
} from '@grid-games/grid-core';
import { checkSize, square } from '../board.js';
import { createGame, type Game } from '../game.js';
import { sizes, type Rule } from '../rule.js';
import { createEngine, DEFAULT_TABLE_MB, type Engine } from './engine.js';
import type { SearchOptions } from './options.js';
import type { SearchResult } from './result.js';

const ABOUT = 'name="Grid Games", version="0.1.0", author="The Grid Games project"';
/** By the value of `INFO rule`. Continuous games and caro are not played. */
const RULES: Readonly<Record<number, Rule>> = {
  0: 'freestyle',
  1: 'standard',
  4: 'renju',
  5: 'renju',
};

/** The manager's clock also runs while a line is in a pipe, or the process waits for a core. */
const LATENCY_MS = 15;
const SAFE_SHARE = 0.98;
/** A move may take one part in this many of the time left for the game. */
const MOVES_TO_GO = 16;
const WARM_UP_MS = 120;
/** What Node and the engine need besides the table. */
const BASE_MB = 80;

/** The values of `INFO` that matter. Zero means no limit, except for `timeout_turn`. */
const DEFAULT_SETTINGS = {
  timeout_turn: 5000,
  timeout_match: 0,
  time_left: Infinity,
  max_memory: 0,
  max_node: 0,
  rule: 0,
};

interface Stone {
  readonly at: Point;
  readonly isOwn: boolean;
}

/** The engine's side of the Gomocup protocol, with no input or output of its own. */
export class Brain {
  /** Whether `END` has come. */
  hasEnded = false;

  readonly #settings = { ...DEFAULT_SETTINGS };
  #engine: Engine | undefined;
  #tableMb = 0;
  #size: number | undefined;
  #stones: Stone[] = [];
  /** The lines since `BOARD`, until `DONE`. */
  #listing: string[] | undefined;

  /** Takes one line from the manager, and returns the lines of the answer, if any. */
  receive(line: string): string[] {
    const text = normaliseText(line).trim().toLowerCase();
    if (text === '') return [];
    this.hasEnded ||= text === 'end';
    if (this.hasEnded) return [];
    try {
      return this.#listing ? this.#list(this.#listing, text) : this.#obey(text);
    } catch (error) {
      if (error instanceof GridGamesError) return [`ERROR ${error.message}`];
      throw error;
    }
  }

  #obey(text: string): string[] {
    const [command, ...words] = text.split(/\s+/);
    const argument = words.join(' ');
    switch (command) {
      case 'about':
        return [ABOUT];
      case 'info':
        this.#note(words[0] ?? '', Number(words[1]));
        return [];
      case 'start':
        return this.#start(numbersIn(argument, 1)[0]!);
      case 'rectstart': {
        const [width, height] = numbersIn(argument, 2);
        return width === height ? this.#start(width!) : ['ERROR The board must be square.'];
      }
      case 'restart':
        return this.#start(this.#sizeInUse());
      case 'begin':
        return this.#move(this.#stones);
      case 'turn':
        return this.#move([...this.#stones, { at: this.#pointIn(argument), isOwn: false }]);
      case 'board':
        this.#listing = [];
        return [];
      case 'takeback':
        return this.#takeBack(this.#pointIn(argument));
      default:
        return ['UNKNOWN command'];
    }
  }

  #note(key: string, value: number): void {
    if (!Object.hasOwn(this.#settings, key) || !Number.isSafeInteger(value)) return;
    this.#settings[key as keyof typeof DEFAULT_SETTINGS] = Math.max(0, value);
  }

  #start(size: number): string[] {
    checkSize(size);
    this.#size = size;
    this.#stones = [];
    this.#settings.time_left = Infinity;
    if (this.#engine === undefined) this.#warmUp(size);
    return ['OK'];
  }

  /** A search runs many times slower until it is compiled, which is best done off the clock. */
  #warmUp(size: number): void {
    const started = Date.now();
    const engine = this.#engineInUse();
    const rule = RULES[this.#settings.rule] ?? 'freestyle';
    const game = createGame({ size, rule, black: [{ x: 2, y: 2 }], toMove: 'white' });
    engine.search(game, this.#within(WARM_UP_MS - (Date.now() - started)));
  }

  #takeBack(at: Point): string[] {
    const index = this.#stones.findIndex((stone) => samePoint(stone.at, at));
    if (index < 0) return ['ERROR No stone is there.'];
    this.#stones.splice(index, 1);
    return ['OK'];
  }

  #list(listing: string[], text: string): string[] {
    if (text !== 'done') {
      // One line too many is enough to get the listing refused.
      if (listing.length <= sizes.max ** 2) listing.push(text);
      return [];
    }
    this.#listing = undefined;
    const stones = listing.map((line) => {
      const [x, y, owner] = numbersIn(line, 3);
      if (owner !== 1 && owner !== 2) throw refusal('A stone must belong to 1 or 2.');
      return { at: { x: x!, y: y! }, isOwn: owner === 1 };
    });
    return this.#move(stones);
  }

  /** Answers a position, and keeps it only if it could be answered. */
  #move(stones: readonly Stone[]): string[] {
    const received = Date.now();
    const game = this.#gameOf(stones);
    const engine = this.#engineInUse();
    const result = engine.search(game, this.#limits(Date.now() - received));
    this.#stones = [...stones, { at: result.move, isOwn: true }];
    return [`MESSAGE ${describe(result)}`, `${result.move.x},${result.move.y}`];
  }

  #gameOf(stones: readonly Stone[]): Game {
    const rule = RULES[this.#settings.rule];
    if (rule === undefined) throw refusal(`Rule ${this.#settings.rule} is not supported.`);
    const own = stones.filter((stone) => stone.isOwn).map((stone) => stone.at);
    const other = stones.filter((stone) => !stone.isOwn).map((stone) => stone.at);
    // The protocol names no colours. Black began, so White is the side with fewer stones.
    const colours =
      own.length < other.length
        ? ({ black: other, white: own, toMove: 'white' } as const)
        : ({ black: own, white: other, toMove: 'black' } as const);
    const game = createGame({ size: this.#sizeInUse(), rule, ...colours });
    // The engine looks first at moves near the latest stones.
    return { ...game, moves: stones.map((stone) => stone.at) };
  }

  #limits(spentMs: number): SearchOptions {
    const { timeout_turn, timeout_match, time_left } = this.#settings;
    const gameMs = timeout_match === 0 ? Infinity : Math.min(timeout_match, time_left);
    const turnMs = Math.min(timeout_turn, gameMs / MOVES_TO_GO);
    return this.#within(turnMs * SAFE_SHARE - LATENCY_MS - spentMs);
  }

  #within(ms: number): SearchOptions {
    const { max_node } = this.#settings;
    const timeMs = Math.max(0, ms);
    return max_node === 0 ? { timeMs } : { timeMs, nodes: max_node };
  }

  #engineInUse(): Engine {
    const { max_memory } = this.#settings;
    const spareMb = max_memory === 0 ? Infinity : Math.floor(max_memory / 2 ** 20) - BASE_MB;
    const tableMb = Math.max(1, Math.min(DEFAULT_TABLE_MB, spareMb));
    if (tableMb !== this.#tableMb) this.#engine = undefined;
    this.#tableMb = tableMb;
    return (this.#engine ??= createEngine({ tableMb }));
  }

  #sizeInUse(): number {
    if (this.#size === undefined) throw refusal('START must come first.');
    return this.#size;
  }

  #pointIn(text: string): Point {
    const [x, y] = numbersIn(text, 2);
    const point = { x: x!, y: y! };
    checkPoint('The point', point, square(this.#sizeInUse()));
    return point;
  }
}

function numbersIn(text: string, count: number): number[] {
  const parts = text.split(',').map((part) => part.trim());
  if (parts.length === count && parts.every((part) => /^\d{1,9}$/.test(part))) {
    return parts.map(Number);
  }
  throw refusal(count === 1 ? 'A number is expected.' : `${count} numbers are expected.`);
}

/** An error that never leaves this module: `receive` turns it into an `ERROR` line. */
function refusal(message: string): InputError {
  return new InputError('wrong-type', message);
}

function describe({ depth, nodes, winChance, outcome }: SearchResult): string {
  const verdict = outcome
    ? `${outcome.winner} wins within ${outcome.stones}`
    : `win chance ${Math.round(100 * winChance)}%`;
  return `depth ${depth}, nodes ${nodes}, ${verdict}`;
}
