declare module 'l1-path-finder' {
  import type { NdArray } from 'ndarray';

  interface Planner {
    /** Gives the distance, and adds the x and y of each corner of the path to `corners`. */
    search(fromX: number, fromY: number, toX: number, toY: number, corners: number[]): number;
  }

  export default function createPlanner(walls: NdArray): Planner;
}
