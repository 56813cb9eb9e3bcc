import {
  formatMaze,
  formatSvg,
  mazeStatistics,
  reviewGlide,
  reviewWalk,
  solveMaze,
} from '@grid-games/maze';
import { serve } from '../../../kit/worker.js';
import { buildMaze } from '../model/build-maze.js';
import { heatOf, traceSearch } from './analysis.js';
import { formatPng } from './png.js';
import { readPicture, readText } from './read.js';
import { wallSheet } from './wall-sheet.js';

const functions = {
  buildMaze,
  wallSheet,
  mazeStatistics,
  solveMaze,
  reviewWalk,
  reviewGlide,
  heatOf,
  traceSearch,
  readText,
  readPicture,
  formatMaze,
  formatSvg,
  formatPng,
};

export type MazeFunctions = typeof functions;

serve(functions);
