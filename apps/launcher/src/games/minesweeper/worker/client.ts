import { WorkerClient } from '../../../kit/index.js';
import type { SolverFunctions } from './solver.worker.js';
import SolverWorker from './solver.worker.js?worker';

export type Solver = WorkerClient<SolverFunctions>;

export const createSolver = (lifetime: AbortSignal): Solver =>
  new WorkerClient(SolverWorker, lifetime);
