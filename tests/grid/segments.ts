import { across, isOpen } from '../../src/grid/board.ts';
import { CORNERS, NOWHERE } from '../../src/grid/grid.ts';

// Sight the slow and obvious way, to check the fast one against.

const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

export const cornersOf = ({ grid }, cell) => CORNERS[grid.shape].map(([x, y]) => [grid.x(cell) + x, grid.y(cell) + y]);

export function wallsOf(board) {
  return board.grid
    .cells()
    .filter((cell) => isOpen(board, cell))
    .flatMap((cell) =>
      cornersOf(board, cell).flatMap((corner, side, corners) =>
        across(board, cell, side) === NOWHERE ? [[corner, corners[(side + 1) % corners.length]]] : [],
      ),
    );
}

function touch(a, b, c, d) {
  const overlap = (axis) =>
    Math.max(Math.min(a[axis], b[axis]), Math.min(c[axis], d[axis])) <=
    Math.min(Math.max(a[axis], b[axis]), Math.max(c[axis], d[axis]));
  return overlap(0) && overlap(1) && turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

export const isClear = (walls, from, to) => !walls.some(([start, end]) => touch(from, to, start, end));

export const isInside = (board, cell, point) =>
  cornersOf(board, cell).every((corner, at, corners) => turn(corner, corners[(at + 1) % corners.length], point) >= 0);
