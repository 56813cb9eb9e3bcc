import { formatMaze, formatSvg } from '@grid-games/maze';
import { serve } from '../../../host/workers/serve.js';
import { runJob } from './jobs.js';
import { readPicture, readText } from './read.js';

const api = { runJob, readText, readPicture, formatMaze, formatSvg };

export type MazeApi = typeof api;

serve(api);
