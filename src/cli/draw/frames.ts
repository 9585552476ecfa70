import type { Shape } from '../../grid/grid.ts';

/** One side of a cell: where it lies from the cell's contents, and how it looks open and walled. */
interface Side {
  readonly x: number;
  readonly y: number;
  readonly open: string;
  readonly wall: string;
}

/** How cells of one shape are laid out in characters. Each takes two lines. */
export interface Frame {
  /** The characters in a cell. One more goes to the side that it shares. */
  readonly width: number;
  /** In the order of the grid's directions. */
  readonly sides: readonly Side[];
  readonly corners: readonly (readonly [x: number, y: number])[];
}

export const FRAMES: Readonly<Record<Shape, Frame>> = {
  hex: {
    width: 3,
    sides: [
      { x: 0, y: -1, open: '___', wall: '▄▄▄' },
      { x: 3, y: 0, open: '\\', wall: '▚' },
      { x: 3, y: 1, open: '/', wall: '▞' },
      { x: 0, y: 1, open: '___', wall: '▄▄▄' },
      { x: -1, y: 1, open: '\\', wall: '▚' },
      { x: -1, y: 0, open: '/', wall: '▞' },
    ],
    corners: [],
  },
  square: {
    width: 4,
    sides: [
      { x: 0, y: -1, open: '    ', wall: '━━━━' },
      { x: 4, y: 0, open: ' ', wall: '┃' },
      { x: 0, y: 1, open: '    ', wall: '━━━━' },
      { x: -1, y: 0, open: ' ', wall: '┃' },
    ],
    corners: [
      [-1, -1],
      [4, -1],
      [4, 1],
      [-1, 1],
    ],
  },
};
