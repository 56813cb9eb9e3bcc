export { bfs, reachableCells } from './bfs.js';
export {
  checkArray,
  checkBoolean,
  checkBytes,
  checkChoice,
  checkFunction,
  checkInteger,
  checkLength,
  checkLimit,
  checkNumber,
  checkObject,
  checkString,
} from './checks.js';
export { distanceMap } from './search/distance-map.js';
export { createPathfinder, type PathfinderOptions } from './search/fast-pathfinder.js';
export { createFlowField, type FlowField, type FlowOptions } from './search/flow-field.js';
export { decodeLatin1 } from './latin1.js';
export {
  BudgetError,
  FormatError,
  GridGamesError,
  InputError,
  MoveError,
  type CoreErrorCode,
  type ErrorDetails,
  type JsonErrorCode,
  type SearchErrorCode,
} from './errors.js';
export { fieldOfView, type ViewOptions } from './field-of-view.js';
export { floodFill, type FillOptions } from './flood-fill.js';
export {
  createGrid,
  entries,
  gridFromCells,
  gridFromRows,
  mapGrid,
  toRows,
  withCell,
  type Grid,
} from './grid.js';
export { formatJson, parseJson, type JsonFields, type JsonFormat } from './json.js';
export { line, ray } from './lines.js';
export { stripMarkup } from './markup.js';
export { neighbours, type NeighbourOptions } from './neighbours.js';
export type { CornerRule, Path, PathOptions, WalkOptions } from './path.js';
export {
  createAStar,
  type Approach,
  type FindOptions,
  type Pathfinder,
  type StepOptions,
} from './search/pathfinder.js';
export type { Point, Size } from './geometry.js';
export {
  checkPoint,
  contains,
  directions,
  indexOf,
  pointAt,
  samePoint,
  step,
  type Direction,
} from './point.js';
export {
  checkSeed,
  createRandom,
  restoreRandom,
  type Random,
  type RandomState,
  type Seed,
  type SeededRandom,
} from './random.js';
export { findRegions, type Regions } from './regions.js';
export { smoothPath } from './smooth-path.js';
export { normaliseText, type NormaliseOptions } from './text.js';
