import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOpen, setEdge } from '../../src/grid/board.ts';
import { readBoard } from '../../src/grid/map.ts';
import { hasSight, sightLine } from '../../src/grid/sight.ts';
import { cornersOf, isClear, isInside, wallsOf } from './segments.ts';

const boards = (shape) =>
  fc
    .tuple(
      fc.array(fc.string({ unit: fc.constantFrom(...'.......#'), minLength: 8, maxLength: 8 }), {
        minLength: 6,
        maxLength: 6,
      }),
      fc.array(fc.tuple(fc.nat(47), fc.nat(5)), { maxLength: 8 }),
    )
    .map(([map, walls]) => {
      const board = readBoard({ map }, shape);
      const cells = board.grid.cells();
      for (const [at, side] of walls)
        setEdge(board, cells[at], cells[at] + board.grid.steps[side % board.grid.steps.length], true);
      return board;
    });

function eachPair(shape, numRuns, check) {
  const property = fc.property(boards(shape), (board) => {
    const open = board.grid.cells().filter((cell) => isOpen(board, cell));
    const walls = wallsOf(board);
    const wrong = open.flatMap((from) =>
      open.filter((to) => to > from && !check(board, walls, from, to)).map((to) => [from, to]),
    );
    expect(wrong.map((pair) => pair.map((cell) => board.grid.name(cell)))).toEqual([]);
  });
  fc.assert(property, { numRuns, endOnFailure: true });
}

/** Points just inside a cell, all round it. */
function rim(board, cell) {
  const [x, y] = [board.grid.x(cell), board.grid.y(cell)];
  return cornersOf(board, cell).flatMap((corner, at, corners) => {
    const next = corners[(at + 1) % corners.length];
    return [0, 0.375].map((share) =>
      [0, 1].map((axis) => [x, y][axis] / 1024 + ((corner[axis] + share * (next[axis] - corner[axis])) * 1023) / 1024),
    );
  });
}

test('corner sight is exactly some pair of corners whose line touches no wall', () => {
  eachPair('hex', 15, (board, walls, from, to) => {
    const line = sightLine(board, from, to, { corners: true });
    if (line) return isClear(walls, line.from, line.to);
    return !cornersOf(board, from).some((start) => cornersOf(board, to).some((end) => isClear(walls, start, end)));
  });
});

test.each(['hex', 'square'])(
  'sight between any points of a %s has a clear line to show, and none is missed',
  (shape) => {
    eachPair(shape, 10, (board, walls, from, to) => {
      const line = sightLine(board, from, to);
      if (line)
        return isClear(walls, line.from, line.to) && isInside(board, from, line.from) && isInside(board, to, line.to);
      const ends = rim(board, to);
      return !rim(board, from).some((start) => ends.some((end) => isClear(walls, start, end)));
    });
  },
);

test.each([
  ['hex', true],
  ['hex', false],
  ['square', false],
])('sight is mutual on a %s board (corners: %s)', (shape, corners) => {
  eachPair(
    shape,
    60,
    (board, _, from, to) => hasSight(board, from, to, { corners }) === hasSight(board, to, from, { corners }),
  );
});

test('a line that touches a wall at one point gives no sight', () => {
  const board = readBoard({ map: ['.#', '#.'] }, 'square');
  expect(hasSight(board, board.grid.cell('A1'), board.grid.cell('B2'))).toBe(false);
});

test('sight crosses the largest map', () => {
  const board = readBoard({ map: Array(250).fill('.'.repeat(250)) }, 'hex');
  expect(hasSight(board, board.grid.cell('A1'), board.grid.cell('IP250'))).toBe(true);
});
