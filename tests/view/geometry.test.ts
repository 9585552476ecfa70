import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from '../../src/grid/grid.ts';
import {
  around,
  centreOf,
  cornersOf,
  fromLattice,
  locate,
  nameOf,
  outlinePath,
  placesOf,
} from '../../src/view/geometry.ts';
import { boundsOf } from '../../src/view/terrain.ts';
import { fitted, pixelOf, pointAt, zoomed } from '../../src/web/board/camera.ts';

const shapes = fc.constantFrom('hex', 'square');
const places = fc.record({ column: fc.integer({ min: -3, max: 249 }), row: fc.integer({ min: -3, max: 249 }) });

test.each(['hex', 'square'])('the drawing and the rules agree on where each %s lies and what it touches', (shape) => {
  const grid = new Grid(shape, 6, 6);
  for (const name of ['B2', 'C3', 'D3', 'E5']) {
    const cell = grid.cell(name);
    expect(centreOf(shape, name)).toEqual(fromLattice(shape, [grid.x(cell), grid.y(cell)]));
    expect(around(shape, placesOf([name])[0]).map(nameOf)).toEqual(grid.steps.map((step) => grid.name(cell + step)));
  }
});

test('a tap just inside a side finds that cell and that neighbour, on the map or off it', () => {
  const property = fc.property(shapes, places, (shape, place) => {
    for (const beside of around(shape, place)) {
      const [[x, y], [toX, toY]] = [centreOf(shape, place), centreOf(shape, beside)];
      expect(locate(shape, [x + (toX - x) * 0.48, y + (toY - y) * 0.48])).toEqual({ place, beside });
    }
  });
  fc.assert(property, { seed: 1 });
});

test('an outline encloses its cells and no others, with holes and cells that meet at a corner', () => {
  const small = fc.record({ column: fc.integer({ min: -1, max: 3 }), row: fc.integer({ min: -1, max: 3 }) });
  const property = fc.property(shapes, fc.array(small, { maxLength: 40, size: 'max' }), (shape, cells) => {
    let twice = 0;
    for (const loop of outlinePath(shape, cells).split('z').filter(Boolean)) {
      const corners = loop
        .slice(1)
        .split('L')
        .map((corner) => corner.split(',').map(Number));
      for (const [at, [x, y]] of corners.entries()) twice += corners.at(at - 1)[0] * y - x * corners.at(at - 1)[1];
    }
    const distinct = new Set(cells.map(({ column, row }) => `${column} ${row}`)).size;
    expect(twice / 2 / (shape === 'hex' ? 52 * 60 : 60 * 60)).toBeCloseTo(distinct, 1);
  });
  fc.assert(property, { seed: 1 });
});

test('unopened rooms take no space, so the frame gives nothing away', () => {
  const bounds = boundsOf({ shape: 'square', map: ['..', '..'] });
  expect(boundsOf({ shape: 'square', map: ['..####', '..####', '######'] })).toEqual(bounds);
});

test.each([0, 30, 90, 120, 180, 270])(
  'turned by %i degrees, the board fits its frame and zooms about the finger',
  (turn) => {
    const camera = fitted(cornersOf({ left: 0, top: 0, right: 900, bottom: 300 }), [390, 400], turn);
    for (const corner of [
      [0, 0],
      [900, 0],
      [900, 300],
    ]) {
      const [x, y] = pixelOf(camera, corner);
      expect(Math.abs(x)).toBeLessThan(195.01);
      expect(Math.abs(y)).toBeLessThan(200.01);
    }
    const [x, y] = pixelOf(zoomed(camera, 2, [50, -70], 0), pointAt(camera, [50, -70]));
    expect([Math.round(x), Math.round(y)]).toEqual([50, -70]);
  },
);
