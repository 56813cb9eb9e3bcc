import type { Point } from '@grid-games/grid-core';
import type { Figure, Outline, Stroke } from '../../tools/figures.js';
import { pixelOfPlace, solveMaze, type Maze } from '../index.js';

function sideOf([from, to]: Stroke, { x, y }: Point) {
  return Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
}

function cross(first: Stroke, second: Stroke) {
  return (
    sideOf(first, second[0]) !== sideOf(first, second[1]) &&
    sideOf(second, first[0]) !== sideOf(second, first[1])
  );
}

function holds(outline: Outline, at: Point) {
  const ray: Stroke = [at, { x: 1e6, y: at.y + 0.123 }];
  return outline.filter((to, index) => cross(ray, [outline.at(index - 1), to])).length % 2 === 1;
}

/** What is wrong with the route through a maze that was read from a figure's picture. */
export function faultOf(maze: Maze, figure: Figure) {
  const route = solveMaze(maze)?.points.map((place) => pixelOfPlace(maze, place));
  if (!route) return 'no route';
  const crosses = (to: Point, index: number) =>
    index > 0 && figure.walls.some((wall) => cross(wall, [route[index - 1], to]));
  if (route.some(crosses)) return 'crosses a wall';
  const missed = figure.solution.slice(1, -1).some((cell) => !route.some((at) => holds(cell, at)));
  return missed ? 'takes a short cut' : undefined;
}
