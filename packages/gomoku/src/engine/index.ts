export { createEngine, type Engine, type EngineOptions, type Thinking } from './engine.js';
export type { SearchOptions } from './options.js';
export type { Line, Outcome, SearchResult } from './result.js';
