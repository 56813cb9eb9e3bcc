export { createEngine, type Engine, type SearchOptions, type SearchResult } from './engine.js';
