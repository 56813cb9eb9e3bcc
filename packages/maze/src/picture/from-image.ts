import {
  checkChoice,
  checkInteger,
  checkLength,
  checkObject,
  checkPoint,
  FormatError,
  type Point,
} from '@grid-games/grid-core';
import { checkSizeLimits, MAX_GOALS, type Maze } from '../maze.js';
import { wallsOf } from '../tiles.js';
import { findColours, marksAmong, type Colours } from './colour-marks.js';
import { findEnds, guessEnds } from './find-ends.js';
import { interpretPicture, type Interpretation } from './interpretation.js';
import { LEAST_CONTRAST, tonesOf, type Picture, type Tones } from './tones.js';

/** What to tell {@link mazeFromImage}, where it cannot or should not find out for itself. */
export interface ImageOptions {
  /** The pixel to start at. On a wall it means the nearest floor; outside, the nearest gap. */
  readonly start?: Point;
  /** The pixel to reach, understood in the same way. */
  readonly goal?: Point;
  /** Which tone the walls have. By default it is dark, unless light makes more of a maze. */
  readonly walls?: 'dark' | 'light';
  /** For an end that cannot be found: throw (the default), or put it far from the other. */
  readonly missingEnds?: 'throw' | 'farthest';
}

const REASONS = {
  'blank-picture': 'The picture is blank, or too faint to read.',
  'not-a-drawing': 'The picture has too many shades to tell walls from floor.',
  'no-walls': 'The picture has no walls that make corridors.',
  'no-passages': 'The picture has no connected passages to walk in.',
  'no-ends': 'The maze has no gap in its outer wall, and no green or red mark. Name its ends.',
  'no-start': 'The maze has a goal, but no entrance or green mark. Name its start.',
  'no-goal': 'The maze has a start, but no exit or red mark. Name its goal.',
} as const;

/** A picture less clear than this is taken for a photograph, unless it reads as a flawless maze. */
const LEAST_CLARITY = 0.78;
const WELL_CONNECTED = 0.9;
/** Seen as floor, a mere outline is one long corridor, but a very narrow one. */
const LEAST_OPENNESS_OF_LIGHT = 0.15;
const DARK_WALL_BONUS = 0.1;

function refuse(code: keyof typeof REASONS): FormatError {
  return new FormatError(code, REASONS[code]);
}

function checkChannels(data: Picture['data']): void {
  // An array of bytes can hold nothing else, and is what large pictures come in.
  if (data instanceof Uint8ClampedArray || data instanceof Uint8Array) return;
  for (let index = 0; index < data.length; index++) checkInteger('data', data[index], 0, 255);
}

function checkPicture(picture: Picture, options: ImageOptions): void {
  checkObject('picture', picture);
  checkInteger('width', picture.width, 1, Number.MAX_SAFE_INTEGER);
  checkInteger('height', picture.height, 1, Number.MAX_SAFE_INTEGER);
  checkSizeLimits(picture);
  checkLength('data', picture.data, 4 * picture.width * picture.height);
  checkChannels(picture.data);
  checkObject('options', options);
  const { start, goal, walls = 'dark', missingEnds = 'throw' } = options;
  if (start !== undefined) checkPoint('start', start, picture);
  if (goal !== undefined) checkPoint('goal', goal, picture);
  checkChoice('walls', walls, ['dark', 'light']);
  checkChoice('missingEnds', missingEnds, ['throw', 'farthest']);
}

function isConvincing({ kind, floor: { connected, gaps } }: Interpretation): boolean {
  // Taken for floor, a round wall seems to have a gap wherever it touches the picture's edge.
  const hasDoors = gaps.length > 0 && (gaps.length <= 2 || kind === 'tiles');
  return connected >= WELL_CONNECTED && hasDoors;
}

/** With the tones the wrong way round, the "floor" is the walls, which fall into many pieces. */
function likelihood(interpretation: Interpretation): number {
  return (
    interpretation.floor.connected +
    interpretation.openness / 2 +
    (isConvincing(interpretation) ? 0.5 : 0)
  );
}

function likelierInterpretation(
  tones: Tones,
  colours: Colours,
): ReturnType<typeof interpretPicture> {
  const dark = interpretPicture(tones, colours, 'dark');
  if (typeof dark !== 'string' && isConvincing(dark) && dark.openness > 0.4) return dark;
  const light = interpretPicture(tones, colours, 'light');
  if (typeof light === 'string' || light.openness < LEAST_OPENNESS_OF_LIGHT) return dark;
  if (typeof dark === 'string') return light;
  return likelihood(light) > likelihood(dark) + DARK_WALL_BONUS ? light : dark;
}

/**
 * Reads a picture of a maze. A lattice of walls gives a maze of `'tiles'`, and any other drawing
 * one of `'pixels'`. The ends are those named, or else green and red marks, or else gaps in the
 * outer wall. A picture that is no maze, or shows no ends, throws a `FormatError` that says why.
 */
export function mazeFromImage(picture: Picture, options: ImageOptions = {}): Maze {
  checkPicture(picture, options);
  const tones = tonesOf(picture);
  if (tones.light - tones.dark < LEAST_CONTRAST) throw refuse('blank-picture');
  const colours = findColours(picture, tones);
  const interpretation = options.walls
    ? interpretPicture(tones, colours, options.walls)
    : likelierInterpretation(tones, colours);
  const isSound =
    typeof interpretation !== 'string' &&
    interpretation.floor.connected >= WELL_CONNECTED &&
    interpretation.floor.gaps.length <= 2;
  if (!isSound && tones.clarity < LEAST_CLARITY) throw refuse('not-a-drawing');
  if (typeof interpretation === 'string') throw refuse(interpretation);

  const walls = wallsOf(interpretation.floor);
  const found = findEnds(interpretation, walls, {
    start: options.start ?? marksAmong(colours.green, interpretation.corridor)[0],
    goals: options.goal ? [options.goal] : marksAmong(colours.red, interpretation.corridor),
  });
  const { start, goals } =
    options.missingEnds === 'farthest' ? guessEnds(interpretation, walls, found) : found;
  if (!start) throw refuse(goals ? 'no-start' : 'no-ends');
  if (!goals) throw refuse('no-goal');
  return {
    kind: interpretation.kind,
    ...walls,
    start,
    goals: goals.slice(0, MAX_GOALS),
    keys: [],
    picture: interpretation.picture,
  };
}
