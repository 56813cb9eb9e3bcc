import { Brain } from '../gomocup.js';

/** What a brain answers to some lines, without its remarks. */
export function tell(brain: Brain, ...lines: string[]): string[] {
  return lines.flatMap((line) => brain.receive(line)).filter((line) => !line.startsWith('MESSAGE'));
}

/** A small, quick brain with an empty board of 15 lines. Each setting is the rest of an `INFO`. */
export function started(...settings: string[]): Brain {
  const brain = new Brain();
  const lines = ['max_memory 1', 'max_node 200', ...settings].map((setting) => `INFO ${setting}`);
  tell(brain, ...lines, 'START 15');
  return brain;
}
