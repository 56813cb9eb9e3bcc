import { expose } from 'comlink';
import { expect, it, onTestFinished } from 'vitest';
import { Background } from './background.js';

/** A background whose first `deaths` workers die on their first message. */
function backgroundWith(deaths) {
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const workers = [];
  const createWorker = () => {
    const { port1: worker, port2: inside } = new MessageChannel();
    worker.terminate = () => {
      worker.stopped = true;
      worker.close();
    };
    if (workers.push(worker) > deaths) expose({ double: (number) => 2 * number }, inside);
    else inside.onmessage = () => worker.onerror(new Event('error'));
    return worker;
  };
  return { background: new Background(createWorker, life.signal), workers };
}

it('gives the job of a worker that died to a new one', async () => {
  const { background, workers } = backgroundWith(1);
  expect(await background.run((api) => api.double(4))).toBe(8);
  expect(workers.map(({ stopped }) => stopped)).toEqual([true, undefined]);
});

it('fails a job that kills two workers, and runs the next', async () => {
  const { background } = backgroundWith(2);
  await expect(background.run((api) => api.double(4))).rejects.toThrow('A worker stopped');
  expect(background.busy).toBe(false);
  expect(await background.run((api) => api.double(5))).toBe(10);
});

it('never settles a job that was overtaken', async () => {
  const { background } = backgroundWith(0);
  const answers = [];
  const ask = (number) =>
    background.run((api) => api.double(number)).then((got) => answers.push(got));
  void ask(1);
  await ask(2);
  expect(answers).toEqual([4]);
});
