import { checkArray, checkInteger, checkObject, checkPoint } from './checks.js';
import { InputError } from './errors.js';
import { indexOf, type Point, type Size } from './point.js';

/** Keeps every cell's index within an `Int32Array`. */
const MAX_SIDE = 32_768;

/** A rectangle of cells. Nothing in this library changes one. */
export interface Grid<Cell> extends Size {
  /** The cells, row by row. */
  readonly cells: ArrayLike<Cell>;
  /** The cell at a point. Throws an `InputError` off the board. */
  get(point: Point): Cell;
}

/** `get` lives on the prototype, so that a grid survives a structured clone as plain data. */
class ArrayGrid<Cell> implements Grid<Cell> {
  readonly width: number;
  readonly height: number;
  readonly cells: ArrayLike<Cell>;

  constructor(width: number, height: number, cells: ArrayLike<Cell>) {
    this.width = width;
    this.height = height;
    this.cells = cells;
  }

  get(point: Point): Cell {
    checkPoint('point', point, this);
    return this.cells[indexOf(this, point)] as Cell;
  }
}

export function checkGrid(grid: Size & { readonly cells: ArrayLike<unknown> }): void {
  checkObject('grid', grid);
  const { width, height, cells } = grid;
  checkInteger('width', width, 1, MAX_SIDE);
  checkInteger('height', height, 1, MAX_SIDE);
  checkObject('cells', cells);
  if (cells.length !== width * height) {
    const message = `A ${width}×${height} grid has ${width * height} cells, not ${cells.length}.`;
    throw new InputError('wrong-length', message, {
      field: 'cells',
      value: cells.length,
      limit: width * height,
    });
  }
}

/**
 * A grid over a row-by-row array or typed array, which is shared and not copied. This also revives
 * a grid that was posted to a worker.
 */
export function gridFromCells<Cell>(data: Size & { readonly cells: ArrayLike<Cell> }): Grid<Cell> {
  checkObject('data', data);
  checkGrid(data);
  return new ArrayGrid(data.width, data.height, data.cells);
}

/** A grid with a copy of the rows, which must be equally long. A string is a row of characters. */
export function gridFromRows<Cell>(rows: readonly ArrayLike<Cell>[]): Grid<Cell> {
  checkArray('rows', rows);
  const height = rows.length;
  const width = rows[0]?.length ?? 0;
  checkInteger('height', height, 1, MAX_SIDE);
  checkInteger('width', width, 1, MAX_SIDE);
  const cells: Cell[] = [];
  for (let y = 0; y < height; y++) {
    const row = rows[y];
    if (row?.length !== width) {
      const value = row?.length ?? 0;
      const message = `Row ${y} has ${value} cells, but row 0 has ${width}.`;
      throw new InputError('wrong-length', message, { field: 'rows', value, limit: width });
    }
    for (let x = 0; x < width; x++) cells.push(row[x] as Cell);
  }
  return new ArrayGrid(width, height, cells);
}
