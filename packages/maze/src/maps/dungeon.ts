import {
  checkInteger,
  checkNumber,
  createRandom,
  pointAt,
  type Point,
  type Random,
  type Size,
} from '@grid-games/grid-core';
import { chooseKeys } from '../keys.js';
import { MAX_SIDE, type Maze, type Walls } from '../maze.js';
import { farthestEnds, reachFrom } from '../reach.js';
import { wallsOf, type Mask } from '../tiles.js';
import { squaredDistance } from '../vectors.js';
import { checkMapSetup, type MapSetup } from './setup.js';

/** What a dungeon is made from. */
export interface DungeonSetup extends MapSetup {
  /** The least width and height of a room's floor. The default is 3. */
  readonly minRoomSize?: number;
  /** The greatest. The default is 9, or `minRoomSize` if that is more. */
  readonly maxRoomSize?: number;
  /** The chance, from 0 to 1, that two parts get a second corridor. The default is 0.25. */
  readonly loops?: number;
}

/** A rectangle of floor, by its top left tile and its size. */
export interface Room extends Point, Size {}

/** A maze of tiles that knows its rooms. Codes and texts keep the tiles, and not this list. */
export interface Dungeon extends Maze {
  readonly rooms: readonly Room[];
}

function centreOf({ x, y, width, height }: Room): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

function nearestRoom(rooms: readonly Room[], to: Point): Room {
  const distance = (room: Room): number => squaredDistance(centreOf(room), to);
  return rooms.reduce((best, room) => (distance(room) < distance(best) ? room : best));
}

/** Binary space partitioning: halves an area until each part holds one room, and joins the halves. */
class Digger {
  readonly #rock: Mask;
  readonly #random: Random;
  readonly #least: number;
  readonly #most: number;
  readonly #loops: number;

  constructor(rock: Mask, random: Random, setup: DungeonSetup) {
    const { minRoomSize = 3, maxRoomSize = Math.max(9, minRoomSize), loops = 0.25 } = setup;
    checkInteger('minRoomSize', minRoomSize, 2, Math.min(rock.width, rock.height) - 2);
    checkInteger('maxRoomSize', maxRoomSize, minRoomSize, MAX_SIDE);
    checkNumber('loops', loops, 0, 1);
    this.#rock = rock;
    this.#random = random;
    this.#least = minRoomSize;
    this.#most = maxRoomSize;
    this.#loops = loops;
  }

  /** Fills an area with connected rooms, and lists them. */
  dig(area: Room): Room[] {
    const [axis, side] =
      area.width > area.height ? (['x', 'width'] as const) : (['y', 'height'] as const);
    const length = area[side];
    // A part may be half as large again as its room, which leaves rock for corridors to cross.
    if (length <= Math.max(1.5 * this.#most, 2 * this.#least)) return [this.#digRoom(area)];

    // Cuts near the middle keep the recursion shallow. One line of wall stays between the halves.
    const margin = Math.max(this.#least, Math.floor(length / 3));
    const cut = this.#between(margin, length - 1 - margin);
    const first = this.dig({ ...area, [side]: cut });
    const second = this.dig({ ...area, [axis]: area[axis] + cut + 1, [side]: length - cut - 1 });
    const corridors = this.#random.fraction() < this.#loops ? 2 : 1;
    for (let count = 0; count < corridors; count++) {
      const from = nearestRoom(first, { ...this.#tileIn(area), [axis]: area[axis] + cut });
      this.#digCorridor(this.#tileIn(from), this.#tileIn(nearestRoom(second, centreOf(from))));
    }
    return first.concat(second);
  }

  #between(least: number, most: number): number {
    return least + this.#random.below(most - least + 1);
  }

  #tileIn({ x, y, width, height }: Room): Point {
    return { x: x + this.#random.below(width), y: y + this.#random.below(height) };
  }

  #digRoom(area: Room): Room {
    const width = this.#between(this.#least, Math.min(this.#most, area.width));
    const height = this.#between(this.#least, Math.min(this.#most, area.height));
    const x = area.x + this.#between(0, area.width - width);
    const y = area.y + this.#between(0, area.height - height);
    this.#clear({ x, y }, { x: x + width - 1, y: y + height - 1 });
    return { x, y, width, height };
  }

  #digCorridor(from: Point, to: Point): void {
    const bend = this.#random.below(2) === 0 ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
    this.#clear(from, bend);
    this.#clear(bend, to);
  }

  /** Opens the rectangle that has these opposite corners. */
  #clear(one: Point, other: Point): void {
    const { width, solid } = this.#rock;
    const [left, right] = [Math.min(one.x, other.x), Math.max(one.x, other.x)];
    for (let y = Math.min(one.y, other.y); y <= Math.max(one.y, other.y); y++) {
      solid.fill(0, y * width + left, y * width + right + 1);
    }
  }
}

/** The centres of two rooms that are a long walk apart. A lone room has its ends in two corners. */
function endsInRooms(walls: Walls, rooms: readonly Room[]): Pick<Maze, 'start' | 'goals'> {
  const centres = rooms.map(centreOf);
  if (rooms.length === 1) return farthestEnds(walls, centres[0]!);
  const isCentre = new Uint8Array(walls.cells.length);
  for (const { x, y } of centres) isCentre[y * walls.width + x] = 1;
  const farthestCentre = (from: Point): Point =>
    pointAt(
      walls,
      reachFrom(walls, from).findLast((tile) => isCentre[tile] === 1)!,
    );
  const start = farthestCentre(centres[0]!);
  return { start, goals: [farthestCentre(start)] };
}

/**
 * A seeded map of rooms and corridors, as tiles. Every floor tile can be reached from every other
 * by four-way steps, the outer wall is whole, and the ends are in rooms that are far apart.
 */
export function generateDungeon(setup: DungeonSetup): Dungeon {
  checkMapSetup(setup);
  const { width, height, keys = 0 } = setup;
  const random = createRandom(setup.seed);
  const rock = { width, height, solid: new Uint8Array(width * height).fill(1) };
  const inside = { x: 1, y: 1, width: width - 2, height: height - 2 };
  const rooms = new Digger(rock, random, setup).dig(inside);
  const walls = wallsOf(rock);
  const maze: Maze = { kind: 'tiles', ...walls, ...endsInRooms(walls, rooms), keys: [] };
  return { ...maze, keys: chooseKeys(maze, keys, random), rooms };
}
