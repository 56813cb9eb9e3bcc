#!/usr/bin/env node
import process from 'node:process';
import { createInterface } from 'node:readline';
import { Brain } from '../dist/engine/gomocup.js';

const brain = new Brain();
for await (const line of createInterface({ input: process.stdin })) {
  for (const answer of brain.receive(line)) process.stdout.write(`${answer}\n`);
  if (brain.hasEnded) break;
}
process.stdin.destroy();
