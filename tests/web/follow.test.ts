import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cornersOf } from '../../src/view/geometry.ts';
import { actionOf, following, sees, TAPPABLE } from '../../src/web/board/follow.ts';

const large = cornersOf({ left: -40, top: -40, right: 1600, bottom: 1200 });
const phone = [390, 300] as const;
const follow = (before, told, wanted = [], zoom?) => following(before, { told, wanted }, large, phone, 0, zoom);

test('the figure in hand is in view, with cells that can be tapped, however the board is turned', () => {
  const point = fc.tuple(fc.integer({ min: 0, max: 1560 }), fc.integer({ min: 0, max: 1160 }));
  fc.assert(
    fc.property(point, point, fc.array(point), fc.nat(11), (last, lead, wanted, twelfths) => {
      const aim = (before, told) => following(before, { told, wanted }, large, phone, twelfths * 30);
      const camera = aim(aim(undefined, [last]), [lead]);
      expect([sees(camera, lead, phone), camera.scale]).toEqual([true, TAPPABLE]);
    }),
    { seed: 1 },
  );
});

test('the board stays still while the action is in view', () => {
  const before = follow(undefined, [[800, 600]]);
  expect(follow(before, [[860, 630]])).toEqual(before);
  expect(follow(before, [[1400, 600]]).centre[1]).toBe(before.centre[1]);
});

test('a far shot is shown whole, unless the player has zoomed', () => {
  const shot = [
    [500, 600],
    [1100, 600],
  ] as const;
  const camera = follow(undefined, shot);
  expect(shot.map((point) => sees(camera, point, phone))).toEqual([true, true]);
  expect(follow(undefined, shot, [], 1.2).scale).toBe(1.2);
});

test('a small board is shown whole, and keeps its scale when its frame grows a little', () => {
  const small = cornersOf({ left: 0, top: 0, right: 300, bottom: 300 });
  const action = { told: [[10, 10] as const], wanted: [] };
  const before = following(undefined, action, small, phone, 0);
  expect(small.every((corner) => sees(before, corner, phone, 0))).toBe(true);
  expect(following(before, action, small, [390, 315], 0)).toBe(before);
});

test('cells that have left the map are not looked at', () => {
  const scene = { shape: 'hex', map: ['######..', '######..'], figures: [{ id: 'ana', at: 'G1' }] };
  expect(actionOf(scene, { told: ['A1', 'G1'], offered: ['B2', 'H2'] })).toEqual(
    actionOf(scene, { told: ['G1'], offered: ['H2'] }),
  );
});
