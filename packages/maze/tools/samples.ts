/** Draws the two sample pictures, `easy.svg` and `hard.svg`, into a folder. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Point } from '@grid-games/grid-core';
import { drawMaze, fit, middleOf, roundCells, squareCells, type Figure } from './figures.js';

function toSvg(figure: Figure, scale: number): string {
  const { width, height, walls, solution } = fit(figure, scale, scale / 2);
  const at = ({ x, y }: Point): string => `${Number(x.toFixed(1))} ${Number(y.toFixed(1))}`;
  const path = walls.map(([from, to], index) => {
    const pen = walls[index - 1]?.[1];
    return `${pen && at(pen) === at(from) ? '' : `M${at(from)}`} ${at(to)}`;
  });
  const dot = (index: number, fill: string): string => {
    const { x, y } = middleOf(solution.at(index) ?? []);
    return `<circle cx="${Math.round(x)}" cy="${Math.round(y)}" r="${scale / 4}" fill="${fill}"/>`;
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="#fffdf7"/>`,
    `<path d="${path.join('')}" fill="none" stroke="#1e293b" stroke-width="${scale / 8}" stroke-linecap="round" stroke-linejoin="round"/>`,
    dot(0, '#16a34a'),
    dot(-1, '#dc2626'),
    '</svg>\n',
  ].join('\n');
}

const [given] = process.argv.slice(2);
if (given === undefined) {
  console.error('Usage: pnpm --filter @grid-games/maze samples <folder>');
  process.exit(2);
}
// Package managers run scripts from the package, and name the caller's folder in INIT_CWD.
const folder = resolve(process.env.INIT_CWD ?? '.', given);
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'easy.svg'), toSvg(drawMaze(squareCells(10, 8), -1, 'easy'), 64));
writeFileSync(join(folder, 'hard.svg'), toSvg(drawMaze(roundCells(11), -1, 'circle'), 40));
