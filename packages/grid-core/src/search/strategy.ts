import { CorridorSearch } from './corridor-search.js';
import { JumpSearch } from './jump-search.js';
import type { Search, Strategy } from './search.js';
import { PASSABLE } from './terrain.js';

/** A board is a maze if it has more than this many free cells for each free 2×2 square. */
const MAZE_NARROWNESS = 10;
/**
 * One row in this many tells as much. A prime, so as not to fall in step with a board's pattern.
 */
const SAMPLED_ROW_GAP = 13;

/**
 * For a board whose cells all cost the same and have no walls between them. Either strategy is
 * right on any such board: the choice is only one of speed.
 */
export function chooseStrategy(search: Search): Strategy {
  const { flags, stride } = search.terrain;
  let cells = 0;
  let squares = 0;
  for (let row = stride; row < flags.length - stride; row += SAMPLED_ROW_GAP * stride) {
    for (let index = row; index < row + stride - 1; index++) {
      const pair = flags[index]! & flags[index + 1]!;
      cells += flags[index]! & PASSABLE;
      squares += pair & flags[index + stride]! & flags[index + stride + 1]! & PASSABLE;
    }
  }
  return squares * MAZE_NARROWNESS < cells ? new CorridorSearch(search) : new JumpSearch(search);
}
