import { WorkerClient } from '../../../kit/index.js';
import type { EngineFunctions } from './engine.worker.js';
import EngineWorker from './engine.worker.js?worker';

export const createEngineClient = (lifetime: AbortSignal): WorkerClient<EngineFunctions> =>
  new WorkerClient(EngineWorker, lifetime);
