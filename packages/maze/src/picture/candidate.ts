/** Judges how much of a maze an interpretation of a picture is. */
import { distanceMap, gridFromCells, indexOf, type Point } from '@grid-games/grid-core';
import type { Ends } from '../gaps.js';
import { exitCount, type Walls } from '../maze.js';
import { WALK } from '../reach.js';
import { wallsOf } from '../tiles.js';
import { distance, squaredDistance } from '../vectors.js';
import { findEnds, isOutside, type NamedEnds } from './find-ends.js';
import type { Interpretation } from './interpretation.js';
import { centreOf } from './layout.js';

/** Why a picture may have been misread. */
export type Doubt =
  | 'no-route'
  | 'scattered-floor'
  | 'broken-border'
  | 'close-ends'
  | 'few-walls'
  | 'overprinted'
  | 'unclear-ink';

/** An interpretation with its ends, as far as they were found, and what speaks against it. */
export interface Candidate extends Interpretation {
  readonly walls: Walls;
  readonly ends: Partial<Ends>;
  readonly doubts: readonly Doubt[];
  /** Higher is more like a maze. */
  readonly score: number;
}

export const WELL_CONNECTED = 0.9;
/** A wider gap than so many corridors is a wall that was missed. */
const WIDEST_GAP = 4;
/** Ends that are nearer than so many corridors are more likely two sides of one mark or gap. */
const LEAST_ENDS_APART = 2;
/** That is, unless the walk between them is this many times as long. */
const LEAST_DETOUR = 3;
/** A floor that is fewer corridors across than this is hardly a maze, and more adds nothing. */
const [FEWEST_CORRIDORS, ENOUGH_CORRIDORS] = [3, 12];

/** A floor is on average no more than so many of its corridors wide. */
const MOST_SPACIOUS = 4;

/** What each fact adds to a score, beside the share of the floor that is connected. */
const WEIGHTS = {
  route: 0.5,
  /** A closed maze with no marks is less wrong than one whose ends have no route. */
  noEnds: 0.3,
  /** For each gap past two, up to three of them, for one that is too wide, and for close ends. */
  breach: -0.1,
  /** For each doubling of the corridors across. */
  intricacy: 0.15,
  /** For each doubling of the pieces of wall: every hole in a wall makes one more. */
  pieces: -0.06,
  openSpace: -0.6,
  lattice: 0.05,
} as const;

function hasRoute({ floor }: Interpretation, { start, goals }: Ends): boolean {
  const regionOf = (at: Point): number => floor.labels[indexOf(floor, at)]!;
  return goals.some((goal) => regionOf(goal) === regionOf(start));
}

/** How many places wide the main floor is, from its area and the length of its walls. */
function meanWidth({ floor: { labels, main } }: Interpretation, { cells }: Walls): number {
  let sides = 0;
  for (let index = 0; index < cells.length; index++) {
    if (labels[index] === main.label) sides += 4 - exitCount(cells[index]!);
  }
  return (2 * main.area) / sides;
}

/** Whether the walk between two places is hardly longer than the distance. */
function isShortWalk(walls: Walls, from: Point, to: Point): boolean {
  const steps = distanceMap(gridFromCells(walls), from, WALK).get(to);
  return steps ** 2 <= LEAST_DETOUR ** 2 * squaredDistance(from, to);
}

/** Whether a candidate has both ends, and nothing speaks against it. */
export function isSound({ doubts, ends }: Candidate): boolean {
  return doubts.length === 0 && ends.start !== undefined && ends.goals !== undefined;
}

/** Whether two sound candidates have their ends in the same spots of the picture. */
export function haveSameEnds(first: Candidate, second: Candidate): boolean {
  const pixelsOf = ({ ends, picture }: Candidate): Point[] =>
    [ends.start!, ends.goals![0]!].map((end) => centreOf(picture, end));
  const reach = LEAST_ENDS_APART * first.corridor;
  return pixelsOf(first).every((end) =>
    pixelsOf(second).some((other) => squaredDistance(end, other) <= reach ** 2),
  );
}

export function judge(interpretation: Interpretation, named: NamedEnds): Candidate {
  const { kind, floor, picture, corridor, pieces, marks } = interpretation;
  const walls = wallsOf(floor);
  const ends = findEnds(interpretation, walls, named);
  const { start, goals } = ends;
  const pixelsApart = (first: Point, second: Point): number =>
    distance(centreOf(picture, first), centreOf(picture, second));

  const isSolved = start && goals && hasRoute(interpretation, { start, goals });
  const isWide = floor.gaps.some(
    ({ places }) => 2 * pixelsApart(places[0]!, places.at(-1)!) > WIDEST_GAP * corridor,
  );
  const breaches = Math.min(Math.max(floor.gaps.length - 2, 0), 3) + +isWide;
  const { left, top, right, bottom } = floor.main;
  const diagonal = pixelsApart({ x: left, y: top }, { x: right - 1, y: bottom - 1 });
  const across = diagonal / Math.SQRT2 / corridor;
  // Noise makes corridors seem narrow, while the floor is in truth one open space.
  const isOpenSpace =
    (meanWidth(interpretation, walls) * diagonal) / Math.hypot(right - left, bottom - top) >
    MOST_SPACIOUS * corridor;
  const areClose =
    isSolved === true &&
    pixelsApart(start, goals[0]!) < Math.max(LEAST_ENDS_APART, across / 10) * corridor &&
    isShortWalk(walls, start, goals[0]!);
  const lone = isSolved === undefined ? (start ?? goals?.[0]) : undefined;
  const isShutIn = lone !== undefined && floor.labels[indexOf(floor, lone)] !== floor.main.label;
  const facts: [Doubt, boolean][] = [
    ['no-route', isSolved === false || isShutIn],
    ['scattered-floor', floor.connected < WELL_CONNECTED],
    ['broken-border', breaches > 0],
    ['close-ends', areClose],
    [
      'overprinted',
      marks.some(
        (mark) => mark.isWord && mark.radius > corridor && !isOutside(interpretation, mark),
      ),
    ],
    ['few-walls', across < FEWEST_CORRIDORS || isOpenSpace],
  ];
  const score =
    floor.connected +
    (isSolved === undefined ? WEIGHTS.noEnds : WEIGHTS.route * +isSolved) +
    WEIGHTS.breach * (breaches + +areClose) +
    WEIGHTS.intricacy * Math.log2(Math.min(Math.max(across, 1), ENOUGH_CORRIDORS)) +
    WEIGHTS.pieces * Math.log2(Math.max(pieces, 2) / 2) +
    WEIGHTS.openSpace * +isOpenSpace +
    WEIGHTS.lattice * +(kind === 'tiles');
  const doubts = facts.flatMap(([doubt, holds]) => (holds ? doubt : []));
  return { ...interpretation, walls, ends, doubts, score };
}
