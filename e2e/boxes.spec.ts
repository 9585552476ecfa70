import { strToU8, zipSync } from 'fflate';
import { inventedEdition, inventedFile, inventedMap, startBoxServer } from '../tests/box-server.ts';
import { tapCell } from './board.ts';
import { CLASSES, downloadBox, serveBox } from './boxes.ts';
import { button, download, expect, expectAccessible, file, heading, link, test } from './helpers.ts';
import { openFile } from './play.ts';

test.use({ serviceWorkers: 'allow' });

async function open(page, number) {
  await page.goto('#/box/gh');
  await link(page, new RegExp(`^Scenario ${number}\\b`)).click();
}

async function end(page, outcome) {
  await button(page, 'Game menu').click();
  await page.getByRole('dialog').getByRole('button', { name: outcome }).click();
}

test('a box is downloaded only when asked for, spoils nothing, and leads from one scenario to the next', async ({
  page,
}) => {
  const server = await serveBox(page);
  await expectAccessible(page);
  await link(page, 'Gloomhaven').click();
  await expect(page.getByRole('region', { name: 'Sources' })).toContainText('AGPL');
  await expectAccessible(page);
  expect(server.asked).toEqual([]);
  await button(page, /^Download, /).click();
  await expect(link(page, '1 The Cold Kiln')).toBeVisible();
  await expectAccessible(page);
  expect(await page.locator('main').innerHTML()).not.toMatch(/Ash Stair|Second Firing|Alone with|Steam/);
  expect(server.asked).toHaveLength(2);

  await link(page, '1 The Cold Kiln').click();
  for (const name of CLASSES) await button(page, new RegExp(name)).click();
  await expect(page.locator('main')).not.toContainText(/Kiln Warden/, { useInnerText: true });
  await button(page, 'Begin').click();
  await end(page, 'We won');
  await expect(link(page, 'Next: 2 Ash Stair')).toBeVisible();
  await button(page, 'We lost').click();
  await link(page, 'Try again').click();
  await link(page, 'Back').click();
  await link(page, '1 The Cold Kiln Begun').click();
  await button(page, 'Begin').click();
  await end(page, 'We won');
  await link(page, 'Next: 2 Ash Stair').click();
  await button(page, 'Begin').click();
  await expect(heading(page, 'Round 1')).toBeVisible();
  expect(server.timesAsked('/1.json')).toBe(1);

  await page.goto('#/make');
  await link(page, /^Gloomhaven monsters/).click();
  await expect(button(page, /^List all monsters/)).toBeVisible();
  await expect(page.locator('main')).not.toContainText('Kiln Warden', { useInnerText: true });

  await page.goto('#/box/gh');
  await expect(page.getByRole('region', { name: 'Up next' })).toHaveText(/^Up next2 Ash Stair Begun$/);
  await page.getByLabel('Find a scenario').fill('potter');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Begin')).toBeVisible();
  await expect(heading(page, /Potter/)).toBeVisible();
});

test.describe('another address', () => {
  test.use({ serviceWorkers: 'block' });

  test('holds as soon as it is typed, and the usual one never stands in for it', async ({ page, context }) => {
    const strays: string[] = [];
    await context.route(/^https:/, (route) => {
      strays.push(route.request().url());
      return route.abort();
    });
    const server = await startBoxServer(inventedFile);
    page.on('close', server.close);
    await page.goto('#/box/gh');
    await page.getByText('Download from another address').click();
    await page.getByLabel('Address').fill('ftp://mirror');
    await button(page, /^Download, /).click();
    await expect(page.getByRole('alert').first()).toContainText('not the address of a folder');
    await page.getByLabel('Address').fill(server.base);
    await button(page, 'Try again').click();
    await expect(link(page, /^Scenario 1\b/).first()).toBeVisible();
    expect(strays).toEqual([]);
  });
});

test('each failure has its message and a retry, keeps what came whole, and leaves the library as it was', async ({
  page,
  context,
}) => {
  const server = await serveBox(page);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  await link(page, 'Gloomhaven').click();
  await context.setOffline(true);
  await button(page, /^Download, /).click();
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await context.setOffline(false);
  const messages = [
    [403, 'refused'],
    [404, 'does not have'],
    [429, 'too many'],
    ['cut', 'Only part'],
    ['page', 'sign in'],
    ['stall', 'sent nothing'],
  ];
  for (const [mishap, words] of messages) {
    server.mishaps.set('gh.json', mishap);
    await button(page, 'Try again').click();
    await expect(page.getByRole('alert')).toContainText(words, { timeout: 30_000 });
  }
  await button(page, 'Try again').click();
  await button(page, 'Stop').click();
  await expect(page.getByRole('alert')).toContainText('stopped');
  await page.goto('#/make');
  await expect(page.getByRole('region', { name: /^Built in/ }).first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Yours' })).toBeHidden();

  server.mishaps.clear();
  await page.goto('#/');
  await page.reload();
  await downloadBox(page);
  expect(server.timesAsked('fc.json')).toBe(1);

  server.mishaps.set('/1.json', 429);
  await open(page, 1);
  await expect(page.getByRole('alert')).toContainText('too many');
  server.mishaps.clear();
  await button(page, 'Try again').click();
  await expect(button(page, 'Begin')).toBeVisible();

  await page.goto('#/box/gh');
  await button(page, /^Get all the maps/).click();
  await expect(page.getByText('All of this box works offline')).toBeVisible();
  const { length } = server.asked;
  await context.setOffline(true);
  await page.reload();
  for (const number of [2, 4]) {
    await open(page, number);
    await expect(button(page, 'Begin')).toBeVisible();
  }
  expect(server.asked).toHaveLength(length);
  await expect(page.getByText('you draw each room')).toBeVisible();
  await button(page, 'Other goal').click();
  await button(page, 'Escape').click();
  await button(page, /^More Hexes/).click();
  await button(page, 'Done').click();
  await expect(page.locator('.setup-goal')).toContainText('exit 1');
  await button(page, /Stoker/).click();
});

test('an escort’s way and a boss are quick goals', async ({ page }) => {
  const edition = inventedEdition();
  const actions = [{ type: 'move', value: 2, subActions: [{ type: 'custom', value: 'toward %game.mapMarker.a%' }] }];
  const monster = [{ name: 'kiln-warden', type: 'boss' }];
  Object.assign(edition.scenarios[3], {
    objectives: [{ name: 'Potter', health: 5, escort: true, actions }],
    rooms: [{ roomNumber: 1, initial: true, monster, objectives: [1] }],
  });
  await serveBox(page, (path) => (path.endsWith('/gh.json') ? JSON.stringify(edition) : inventedFile(path)));
  await downloadBox(page);
  await open(page, 4);
  await button(page, 'Other goal').click();
  await button(page, 'Escort to its goal').click();
  await button(page, 'Show those not in view yet').click();
  await button(page, 'Potter').click();
  await button(page, 'Defeat').click();
  await button(page, 'The boss').click();
  await button(page, 'Done').click();
  await expect(page.locator('.setup-goal')).toContainText('Defeat Kiln Warden and see Potter safely');
});

test('a goal and locks are remembered through an update, a removal and a backup', async ({ page, newDevice }) => {
  let edition = inventedEdition();
  const server = await serveBox(page, (path) =>
    path.endsWith('/gh.json') ? JSON.stringify(edition) : inventedFile(path),
  );
  await downloadBox(page);
  await open(page, 1);
  await button(page, 'Other goal').click();
  await button(page, 'Defeat').click();
  await expect(page.getByRole('dialog')).not.toContainText('Kiln Warden');
  await expectAccessible(page);
  await expect(button(page, 'Done, without “Defeat”')).toBeVisible();
  await button(page, 'Show those not in view yet').click();
  await button(page, 'Kiln Warden').click();
  await button(page, 'And all revealed enemies').click();
  await button(page, 'Done').click();
  await button(page, 'Locked doors').click();
  await tapCell(page, 'D6');
  await button(page, 'Done').click();
  const expectChoices = async (page) => {
    await expect(page.locator('.setup-goal')).toContainText('Kiln Warden and all the revealed monsters');
    await expect(button(page, 'Locked doors')).toHaveAttribute('aria-pressed', 'true');
  };
  await expectChoices(page);

  const fromMenu = async (name) => {
    await page.goto('#/box/gh');
    await button(page, 'More for this box').click();
    await button(page, name).click();
  };
  server.mishaps.set('fc.json', 'short');
  edition = JSON.parse(JSON.stringify(edition).replace('The Cold Kiln', 'The Colder Kiln'));
  await fromMenu(/^Update/);
  await expect(page.getByRole('alert')).toContainText('Only part');
  await expect(link(page, '1 The Cold Kiln')).toBeVisible();
  server.mishaps.clear();
  await button(page, 'Try again').click();
  await link(page, '1 The Colder Kiln').click();
  await expect(heading(page, /Colder/)).toBeVisible();
  await expectChoices(page);

  await fromMenu('Remove this box');
  await button(page, 'Remove it').click();
  await downloadBox(page);
  await open(page, 1);
  await expectChoices(page);
  expect(server.timesAsked('/1.json')).toBe(2);

  await page.goto('#/');
  const backup = await download(page, 'Back up');
  const other = await newDevice();
  await openFile(other, 'backup.json', backup);
  await link(other, 'Gloomhaven yours').click();
  await expect(other.getByText('This device still needs gh.json.')).toBeVisible();
  await button(other, /^Download, /).click();
  await link(other, '1 The Colder Kiln').click();
  await expectChoices(other);
});

test('a zip makes the same box, and nothing is downloaded for it unasked', async ({ page }) => {
  const server = await serveBox(page);
  const files = { 'app/data/gh.json': inventedEdition(), 'app/i18n.json': {}, 'maps/first.json': inventedMap(1) };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, data]) => [name, strToU8(JSON.stringify(data))])),
  );
  const pick = (bytes) => page.locator('input[type=file]').setInputFiles(file('all.zip', bytes));
  await pick(zip.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('all.zip: This zip is damaged');
  await pick(zip);
  await link(page, '1 The Cold Kiln').click();
  await expect(button(page, 'Locked doors')).toBeVisible();
  await open(page, 2);
  await expect(page.getByRole('region', { name: 'Sources' })).toBeVisible();
  expect(server.asked).toEqual([]);
  await button(page, /^Download maps/).click();
  await expect(button(page, 'Locked doors')).toBeVisible();
});
