import { step, type Point } from '@grid-games/grid-core';
import type { Game } from '@grid-games/maze';
import { announce, clamp, directionOfKey, runKey, signal, type Scene } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { geometryOf } from '../model/geometry.js';
import { waitingOn, type MazeScene } from './scene.js';
import { describePlace } from './speech.js';

/** With Shift, the cursor goes this many times as far. */
export const LEAP = 10;

export type End = 'start' | 'goal';

/** Lets the player put the start or the exit of an opened maze somewhere else. */
export function placingScene(
  game: Game,
  end: End,
  playScene: Scene,
  put: (at: Point) => void,
): MazeScene<Point> {
  const { maze } = game;
  const geometry = geometryOf(maze);
  const cursor = signal((end === 'goal' && maze.goals[0]) || maze.start);
  const confirm = (): void => put(cursor.value);

  function key(event: KeyboardEvent): boolean {
    const direction = directionOfKey(event);
    if (direction === undefined) return runKey(event, { enter: confirm, ' ': confirm });
    const stride = maze.kind === 'pixels' ? Math.ceil(geometry.stride / 2) : 1;
    const length = stride * (event.shiftKey ? LEAP : 1);
    const [{ x, y }, by] = [cursor.value, step({ x: 0, y: 0 }, direction)];
    cursor.value = {
      x: clamp(x + by.x * length, 0, maze.width - 1),
      y: clamp(y + by.y * length, 0, maze.height - 1),
    };
    announce(describePlace(geometry, { ...game, at: cursor.value }));
    return true;
  }

  return {
    ...waitingOn(playScene, text.placing[end]),
    view: () => ({ cursor: cursor.value, whole: true }),
    tap: ({ at }) => put(geometry.placeAt(at)),
    key,
  };
}
