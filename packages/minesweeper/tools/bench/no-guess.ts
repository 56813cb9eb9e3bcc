import { execFileSync } from 'node:child_process';
import { createRandom, pointAt } from '@grid-games/grid-core';
import { generateBoard, levels } from '@grid-games/minesweeper';
import { time } from '../../../../tools/growth/timing.js';

const ROUNDS = 5;

/** The processor time of `command --generate <count> <size>`, as the shell reports it. */
function peerMs(command: string, count: number, size: string): number {
  const script = '"$0" --generate "$1" "$2" >/dev/null && times';
  const report = execFileSync('sh', ['-c', script, command, String(count), size], {
    encoding: 'utf8',
  });
  // The last two figures are the user and system time of the shell's children.
  return [...report.matchAll(/(\d+)m([\d.]+)s/g)]
    .slice(-2)
    .reduce(
      (sum, [, minutes, seconds]) => sum + 60_000 * Number(minutes) + 1000 * Number(seconds),
      0,
    );
}

/** The mean time to make a 30×16 no-guess board from a random start, as `sgt-mines` does. */
export function benchNoGuess(seed: string, count: number, mines: number, command?: string): void {
  const { width, height } = levels.expert;
  const size = `${width}x${height}n${mines}`;
  const random = createRandom(seed);
  const each = Math.ceil(count / ROUNDS);
  const generate = (): unknown => {
    const start = pointAt(levels.expert, random.below(width * height));
    return generateBoard({ width, height, mines, start, seed: random.fraction(), noGuess: true });
  };
  let own = 0;
  let peer = 0;
  for (let round = 0; round < ROUNDS; round++) {
    own += each * time(generate, { iterations: each }).mean;
    // A run for one board is taken off, so that the peer is not charged for starting up.
    if (command) peer += peerMs(command, each + 1, size) - peerMs(command, 1, size);
  }
  const mean = (total: number): string => `mean ${(total / (each * ROUNDS)).toFixed(2)} ms`;
  console.log(`No-guess ${width}×${height}/${mines}, this package: ${mean(own)}`);
  if (command === undefined) return;
  console.log(`No-guess ${width}×${height}/${mines}, peer: ${mean(peer)}`);
  console.log(`  ${(peer / own).toFixed(1)}× the peer's speed`);
}
