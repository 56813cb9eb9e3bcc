import { onTestFinished } from 'vitest';
import { WorkerClient } from '../client.js';
import { serve } from '../serve.js';

/** A client whose workers are message channels. The first `deaths` of them die on their first message. */
export function clientOf(functions, deaths = 0) {
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const workers = [];
  function FakeWorker() {
    const { port1: worker, port2: inside } = new MessageChannel();
    worker.terminate = () => {
      worker.stopped = true;
      worker.close();
    };
    if (workers.push(worker) > deaths) serve(functions, inside);
    else inside.onmessage = () => worker.dispatchEvent(new Event('error'));
    return worker;
  }
  return { client: new WorkerClient(FakeWorker, life.signal), workers, life };
}
