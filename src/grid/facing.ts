import { readWord } from '../input/words.ts';
import { type Cell, FACINGS, type Facing, type Grid } from './grid.ts';

export function readFacing(typed: string): Facing {
  return readWord(typed, FACINGS, 'a facing');
}

/** A facing as a direction number of a square grid: 0 is north, and on clockwise. */
export function directionOf(facing: Facing): number {
  return FACINGS.indexOf(facing);
}

/** How many rows or columns a square lies ahead of one that faces that way. Behind it is negative. */
export function ahead(grid: Grid, from: Cell, direction: number, to: Cell): number {
  const along = direction & 1 ? grid.column(to) - grid.column(from) : grid.row(to) - grid.row(from);
  return direction === 1 || direction === 2 ? along : 0 - along;
}

/** How far a square lies to the right of one that faces that way. To its left is negative. */
function aside(grid: Grid, from: Cell, direction: number, to: Cell): number {
  return ahead(grid, from, (direction + 1) & 3, to);
}

/** The front half of the board includes the figure's own row. */
export function inFrontHalf(grid: Grid, from: Cell, direction: number, to: Cell): boolean {
  return ahead(grid, from, direction, to) >= 0;
}

/** The front quarter of the board includes its two diagonals. */
export function inFrontQuarter(grid: Grid, from: Cell, direction: number, to: Cell): boolean {
  return ahead(grid, from, direction, to) >= Math.abs(aside(grid, from, direction, to));
}

/** Quarter turns from one direction to another, the short way round. */
export function turning(from: number, to: number): number {
  return Math.min((to - from) & 3, (from - to) & 3);
}

/** The directions that face a square most squarely: two when it lies on a diagonal. */
export function directionsToward(grid: Grid, from: Cell, to: Cell): number[] {
  return [0, 1, 2, 3].filter((direction) => inFrontQuarter(grid, from, direction, to));
}
