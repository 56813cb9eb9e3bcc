import type { Bounds } from './view-model.js';

export function svgElement(
  name: 'g' | 'path',
  attributes: Record<string, string> = {},
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [attribute, value] of Object.entries(attributes))
    element.setAttribute(attribute, value);
  return element;
}

export function viewBoxOf({ x, y, width, height }: Bounds): string {
  return `${x} ${y} ${width} ${height}`;
}
