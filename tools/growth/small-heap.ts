import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const HEAP_MIB = 512;

/**
 * Calls a function in a new process whose heap is small, and gives what it returns, or the class and
 * code of what it throws. Rejects if the process dies. The function travels as text, so it may use
 * only its argument: the exports of the module at `entry`.
 */
export async function inSmallHeap(entry: URL, call: (api: never) => unknown): Promise<unknown> {
  const program = `
    const api = await import(${JSON.stringify(entry.href)});
    let outcome;
    try {
      outcome = (${call.toString()})(api);
    } catch (error) {
      if (error.code === undefined) throw error;
      outcome = error.name + ' ' + error.code;
    }
    console.log(JSON.stringify(outcome));`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    `--max-old-space-size=${HEAP_MIB}`,
    '--conditions=@grid-games/source',
    '--import=tsx',
    '--input-type=module',
    `--eval=${program}`,
  ]);
  return JSON.parse(stdout) as unknown;
}
