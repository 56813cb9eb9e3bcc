import './maze.css';
import type { Point } from '@grid-games/grid-core';
import { canWalk, type Maze } from '@grid-games/maze';
import { html, svg, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';

/** The floor shows this far beyond the outer wall, in cells. */
export const RIM = 0.5;

interface Scene {
  readonly maze: Maze;
  readonly player: Point;
  readonly route?: readonly Point[];
}

function wallPath(maze: Maze): string {
  let path = `M0 0H${maze.width}M0 0V${maze.height}`;
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      if (!canWalk(maze, { x, y }, 'right')) path += `M${x + 1} ${y}v1`;
      if (!canWalk(maze, { x, y }, 'down')) path += `M${x} ${y + 1}h1`;
    }
  }
  return path;
}

function goalFlag({ x, y }: Point): TemplateResult {
  return svg`<path class="maze-goal" transform="translate(${x} ${y})" d="M.36 .78V.24L.72 .38 .36 .53" />`;
}

export function drawMaze({ maze, player, route = [] }: Scene): TemplateResult {
  const box = `${-RIM} ${-RIM} ${maze.width + 2 * RIM} ${maze.height + 2 * RIM}`;
  return html`<svg class="maze" viewBox=${box} aria-hidden="true">
    <path class="maze-walls" d=${guard([maze], () => wallPath(maze))} />
    <polyline
      class="maze-route"
      points=${route.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(' ')}
    />
    ${maze.goals.map(goalFlag)}
    <circle
      class="maze-player"
      r="0.27"
      transform="translate(${player.x + 0.5} ${player.y + 0.5})"
    />
  </svg>`;
}
