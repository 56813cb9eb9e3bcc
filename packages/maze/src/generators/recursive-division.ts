import type { Random } from '@grid-games/grid-core';
import type { Carver } from './carver.js';

/** Splits an open room with a wall that has one door, then each half: long, straight walls. */
export function recursiveDivision(carver: Carver, random: Random): void {
  carver.clear();
  const rooms = [{ corner: 0, width: carver.width, height: carver.height }];
  for (let room = rooms.pop(); room; room = rooms.pop()) {
    const { corner, width, height } = room;
    if (width === 1 || height === 1) continue;
    const upright = width === height ? random.below(2) === 0 : width > height;
    const across = upright ? 1 : carver.width;
    const along = upright ? carver.width : 1;
    const length = upright ? height : width;
    const before = 1 + random.below((upright ? width : height) - 1);
    const beyond = corner + before * across;
    const door = random.below(length);
    for (let offset = 0; offset < length; offset++) {
      const cell = beyond + offset * along;
      if (offset !== door) carver.split(cell - across, cell);
    }
    if (upright) {
      rooms.push({ corner: beyond, width: width - before, height });
      rooms.push({ corner, width: before, height });
    } else {
      rooms.push({ corner: beyond, width, height: height - before });
      rooms.push({ corner, width, height: before });
    }
  }
}
