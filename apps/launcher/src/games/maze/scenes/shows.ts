/** What there is to watch: a generator carving, and searches spreading. */
import { indexOf, samePoint, type Point } from '@grid-games/grid-core';
import { startGeneration, type Algorithm, type CarveStep } from '@grid-games/maze';
import { html, type Readout } from '../../../kit/index.js';
import { Overlay } from '../board/overlay.js';
import type { ViewModel } from '../board/view-model.js';
import { text } from '../messages/index.js';
import type { GeneratedSetup } from '../model/setup.js';
import type { Walk } from '../model/walk.js';
import type { SearchTrace } from '../worker/analysis.js';
import { stepsReadout } from './scene.js';

/** How many of the latest places stand out from those that are done. */
export const HEAD_LENGTH = 5;
export const [UNTOUCHED, DONE, HEAD] = [0, 1, 2];
const HEAD_COLOUR = 'var(--maze-player)';
export const CARVING_COLOURS = ['var(--maze-mist)', 'transparent', HEAD_COLOUR];

const washOf = (colour: string, percent = 32): string =>
  `color-mix(in srgb, ${colour} ${percent}%, transparent)`;

/** A show at one of its steps. */
interface Moment<Place> {
  readonly view: ViewModel<Place>;
  /** What the algorithm has just done. */
  readonly doing: string;
  readonly counts: readonly Readout[];
}

export interface Show<Place> {
  /** How many steps there are. */
  readonly length: number;
  /** The game on the maze that is being made, if one is. */
  readonly setup?: GeneratedSetup;
  /** What is said during the show, and after it. */
  readonly caption: string;
  readonly outcome: string;
  /** Costs as much as the steps since the last call. */
  momentAt(step: number): Moment<Place>;
}

/** A passage either goes on from where the last step ended, or starts somewhere else. */
function narrate(
  algorithm: Algorithm,
  step: CarveStep | undefined,
  before: CarveStep | undefined,
): string {
  if (step === undefined) return text.generatorHints[algorithm];
  if (step.type === 'visit' && algorithm === 'hunt-and-kill') return text.carving.hunt;
  if (step.type !== 'join') return text.carving[step.type];
  const end =
    before && before.type !== 'clear' && (before.type === 'visit' ? before.at : before.to);
  const [goesOn = '', startsElsewhere = goesOn] = text.joins[algorithm];
  return !end || samePoint(end, step.from) ? goesOn : startsElsewhere;
}

export function carving(setup: GeneratedSetup): Show<Point> {
  const carved = new Uint8Array(setup.width * setup.height);
  const overlay = new Overlay(carved.length, CARVING_COLOURS);
  let [generation, taken, path] = [startGeneration(setup), 0, [] as number[]];
  let [last, beforeLast]: (CarveStep | undefined)[] = [];
  const { length } = generation;

  function take(step: CarveStep | undefined): void {
    [last, beforeLast] = [step, last];
    if (step === undefined) return;
    if (step.type === 'clear') carved.fill(DONE);
    else if (step.type === 'visit') path.push(indexOf(setup, step.at));
    else {
      for (const at of [step.from, step.to]) carved[indexOf(setup, at)] = DONE;
      path.push(indexOf(setup, step.to));
    }
  }

  return {
    length,
    setup,
    caption: text.generatorHints[setup.algorithm],
    outcome: text.carved(text.generators[setup.algorithm], length),
    momentAt(step) {
      if (step < taken) {
        [generation, taken, path, last] = [startGeneration(setup), 0, [], undefined];
        carved.fill(UNTOUCHED);
      }
      for (; taken < step; taken++) take(generation.step());
      carved.forEach((level, index) => overlay.set(index, level));
      for (const index of path.slice(-HEAD_LENGTH)) overlay.set(index, HEAD);
      return {
        view: { maze: generation.maze, ...(step < length && { overlay, carving: true }) },
        doing: narrate(setup.algorithm, last, beforeLast),
        counts: [stepsReadout(step)],
      };
    },
  };
}

/** One search, or two in a race: each looks at one place a step, until it has found the exit. */
export function searching<Place>(
  maze: Walk<Place>['maze'],
  traces: readonly SearchTrace<Place>[],
): Show<Place> {
  const [first, second] = ['var(--maze-route)', 'var(--maze-flag)'];
  // A place's level has a bit for each search that has looked at it.
  const colours = [
    'transparent',
    washOf(first),
    washOf(second),
    washOf('var(--maze-key)', 55),
    washOf(HEAD_COLOUR, 70),
  ];
  const overlay = new Overlay(maze.cells.length, colours);
  const turnsOf = traces.map(({ visited }) => {
    const turns = new Int32Array(maze.cells.length).fill(-1);
    visited.forEach((place, turn) => (turns[place] = turn));
    return turns;
  });
  const length = Math.max(...traces.map(({ visited }) => visited.length));
  const joined = (sentences: string[]): string =>
    text.sentences(maze.keys.length > 0 ? [...sentences, text.searchIgnoresKeys] : sentences);
  const outcomeOf = ({ search, visited, route }: SearchTrace<Place>): string =>
    route
      ? text.found(text.searches[search], visited.length, route.length - 1)
      : text.foundNone(text.searches[search], visited.length);

  function levelAt(place: number, step: number): number {
    const ages = turnsOf.map((turns) =>
      (turns[place] ?? -1) < 0 ? 0 : step - (turns[place] ?? 0),
    );
    if (step < length && ages.some((age) => age > 0 && age <= HEAD_LENGTH))
      return colours.length - 1;
    return ages.reduce((level, age, index) => (age > 0 ? level | (1 << index) : level), 0);
  }

  function doingOf({ search, visited, distances }: SearchTrace<Place>, step: number): string {
    if (step >= visited.length) return text.searchDone(text.searches[search]);
    return text.searching[search](distances[Math.max(0, step - 1)] ?? 0);
  }

  let shown = 0;
  return {
    length,
    caption: joined(
      traces.length > 1 ? [text.raceHint] : traces.map(({ search }) => text.searchHints[search]),
    ),
    outcome: joined(traces.map(outcomeOf)),
    momentAt(step) {
      const from = Math.max(0, Math.min(step, shown) - HEAD_LENGTH);
      for (const { visited } of traces)
        for (const place of visited.subarray(from, Math.max(step, shown)))
          overlay.set(place, levelAt(place, step));
      shown = step;
      return {
        view: { overlay, route: step < length ? undefined : traces[0]?.route },
        doing: text.sentences(traces.map((trace) => doingOf(trace, step))),
        counts: traces.map(({ search, visited }, place) => ({
          icon: html`<span class="maze-searcher" data-place=${place}></span>`,
          value: String(Math.min(step, visited.length)),
          label: text.placesLookedAt(text.searches[search]),
          owner: text.searches[search],
        })),
      };
    },
  };
}
