import { pixelOfCell } from './board.ts';
import { button, expect, test } from './helpers.ts';
import { begin, figure, linkTo, TOLL_HOUSE, tapUntil, thisTurn } from './play.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' }, viewport: { width: 1180, height: 820 } });

test('the board is stretched only while it glides, and is then drawn at its true size', async ({ page }) => {
  await begin(page, TOLL_HOUSE);
  const sheet = page.locator('.board-sheet');
  const drawing = sheet.locator('[data-shape]');
  const scale = async () => Number(/scale\((.+?)\)/.exec((await drawing.getAttribute('transform'))!)![1]);
  const before = await scale();
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.setViewportSize({ width: 1080, height: 700 });
  await expect(sheet).toHaveAttribute('style', /scale\(0\.\d+\)/);
  expect(await scale()).toBe(before);

  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(sheet).toHaveCSS('transform', 'matrix(1, 0, 0, 1, 0, 0)');
  expect(await scale()).toBeLessThan(before);
});

test('what is left of a map is centred when a rule removes a part, and the whole again after an undo', async ({
  page,
}) => {
  const at = [...'ABCDEF'].map((column) => `${column}1`);
  await begin(
    page,
    linkTo({
      game: 'frosthaven',
      board: { map: Array(8).fill('......') },
      heroes: [{ id: 'ana', at: 'A3', health: 9 }],
      monsters: [{ type: 'Toll Thug', at: 'E6' }],
      triggers: [{ name: 'Collapse', when: { time: 'tapped' }, do: [{ terrain: { at, to: 'wall' } }] }],
    }),
  );
  const middle = async (top: string) => ((await pixelOfCell(page, top)).y + (await pixelOfCell(page, 'B8')).y) / 2;
  const before = await middle('A1');
  await button(page, 'Collapse').tap();
  await expect.poll(() => middle('A2')).toBeCloseTo(before, -1);
  await button(page, 'Undo').tap();
  await expect.poll(() => middle('A1')).toBeCloseTo(before, -1);
});

test('the view goes to a tie, however far it is from the monster that has just played', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const corridor = '.'.repeat(24);
  const plain = { name: 'Newt', normal: [{ health: 3, move: 1, attack: 1 }] };
  const cards = [{ initiative: 1, abilities: [{ move: 0 }, { attack: 0 }] }];
  await begin(
    page,
    linkTo(
      {
        game: 'frosthaven',
        board: { map: [corridor, `${'#'.repeat(20)}....`, `${'#'.repeat(20)}....`] },
        heroes: [{ id: 'ana', at: 'V2', health: 9 }],
        monsters: [
          { type: 'Newt', at: 'A1', number: 1 },
          { type: 'Newt', at: 'X2', number: 2, id: 'far' },
        ],
      },
      [{ game: 'frosthaven', kind: 'bestiary', name: 'Newts', monsters: [{ ...plain, cards }] }],
    ),
  );
  await tapUntil(page, 'tie');
  await expect(thisTurn(page)).toContainText('Newt 1');
  await expect(figure(page, 'far')).toBeInViewport();
});
