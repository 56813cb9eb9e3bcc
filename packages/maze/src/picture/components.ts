import { checkLimit, type Size } from '@grid-games/grid-core';
import type { Mask } from '../tiles.js';

/** This many still fit a heap of 512 MiB. The largest picture has fewer even when it is pure noise. */
const MAX_COMPONENTS = 4_000_000;

/** A rectangle of pixels. `right` and `bottom` lie just outside it. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Pixels that touch each other. */
export interface Component extends Bounds {
  /** What {@link Components.labels} holds for its pixels. */
  readonly label: number;
  /** The index of its first pixel. */
  readonly first: number;
  readonly area: number;
}

export interface Components {
  /** Each pixel's component, counted from 1, or 0 for none. */
  readonly labels: Int32Array;
  readonly components: Component[];
}

export function sizeOf(box: Bounds): Size {
  return { width: box.right - box.left, height: box.bottom - box.top };
}

/** Width plus height: how far something reaches, however thinly it is drawn. */
export function extentOf(box: Bounds): number {
  return box.right - box.left + box.bottom - box.top;
}

export function boxAround(boxes: readonly Bounds[]): Bounds {
  return boxes.reduce((all, box) => ({
    left: Math.min(all.left, box.left),
    top: Math.min(all.top, box.top),
    right: Math.max(all.right, box.right),
    bottom: Math.max(all.bottom, box.bottom),
  }));
}

export function greatest<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((best, item) => (measure(item) > measure(best) ? item : best));
}

/** The ink of the components that pass a test. */
export function keepOnly(
  ink: Mask,
  { labels, components }: Components,
  test: (component: Component) => boolean,
): Mask {
  const isKept = new Uint8Array(components.length + 1);
  for (const component of components) isKept[component.label] = +test(component);
  const solid = new Uint8Array(labels.length);
  for (let index = 0; index < solid.length; index++) solid[index] = isKept[labels[index]!]!;
  return { ...ink, solid };
}

/**
 * Finds the components of the pixels that have a value, with a scanline fill. This is not grid-core's
 * `findRegions`, which asks a callback about every pixel and would need a second pass for the bounds:
 * `pnpm bench loops` shows the difference.
 */
export function labelComponents(
  { width, height }: Size,
  pixels: Uint8Array,
  value: number,
  { diagonal }: { readonly diagonal: boolean },
): Components {
  const labels = new Int32Array(pixels.length);
  const components: Component[] = [];
  const waiting: number[] = [];
  /** Queues a pixel of each new run that overlaps a part of a row. */
  const scan = (from: number, to: number): void => {
    for (let index = from; index < to; index++) {
      if (pixels[index] !== value) continue;
      if (labels[index] === 0) waiting.push(index);
      while (index < to && pixels[index] === value) index++;
    }
  };

  for (let first = 0; first < pixels.length; first++) {
    if (pixels[first] !== value || labels[first] !== 0) continue;
    const label = components.length + 1;
    const component = { label, first, area: 0, left: width, top: height, right: 0, bottom: 0 };
    for (let seed: number | undefined = first; seed !== undefined; seed = waiting.pop()) {
      if (labels[seed] !== 0) continue;
      const y = Math.floor(seed / width);
      const row = y * width;
      // A run is labelled whole, so all of this one is new.
      let from = seed;
      let to = seed;
      while (from > row && pixels[from - 1] === value) labels[--from] = label;
      while (to < row + width && pixels[to] === value) labels[to++] = label;
      component.area += to - from;
      component.left = Math.min(component.left, from - row);
      component.right = Math.max(component.right, to - row);
      component.top = Math.min(component.top, y);
      component.bottom = Math.max(component.bottom, y + 1);
      if (diagonal && from > row) from--;
      if (diagonal && to < row + width) to++;
      if (y > 0) scan(from - width, to - width);
      if (y < height - 1) scan(from + width, to + width);
    }
    checkLimit('patches', components.push(component), MAX_COMPONENTS);
  }
  return { labels, components };
}
