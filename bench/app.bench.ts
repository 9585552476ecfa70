import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Locator, type Page } from '@playwright/test';
import sirv from 'sirv';
import { executablePath as fullPath, headlessPath } from '../config/chromium.ts';
import { pause, tapCell } from '../e2e/board.ts';
import * as denizen from '../src/index.ts';
import { report, type Suite } from './suite.ts';

const SLOWDOWN = 4;
const TAPS = 21;
const SETTLING_MS = 2000;
const REAL = '../shared/data/campaigns';

/** A position with a room of that size, 4 heroes, 6 monsters and mixed terrain, as a link. */
function askLink(columns: number, rows: number): string {
  const terrain = (column: number, row: number): string =>
    row === 1 || row === 9 ? '.' : ('#o^~!'[(column * 7 + row * 11) % 29] ?? '.');
  const map = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => terrain(column, row)).join(''),
  );
  const figures = [
    ...[...'ABCDEF'].map((column, at) => ({ id: `guard-${at + 1}`, side: 'monsters', at: `${column}2` })),
    ...[...'FHJL'].map((column, at) => ({
      id: `hero-${at + 1}`,
      side: 'heroes',
      at: `${column}10`,
      initiative: 10 + at,
    })),
  ];
  const turn = { figure: 'guard-1', actions: [{ move: 4 }, { attack: 2, range: 3, targets: 2 }] };
  const data = { game: 'gloomhaven', board: { map }, figures, turn };
  return `#/open/1.${gzipSync(JSON.stringify({ data, content: [] })).toString('base64url')}`;
}

function spread(times: readonly number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  return `median ${sorted[sorted.length >> 1]!.toFixed(0)} ms, worst ${sorted.at(-1)!.toFixed(0)} ms`;
}

/** Opens an address on a phone with nothing cached, and gives the gzipped size of what it loaded, before it showed and in all. */
async function open(browser: Browser, address: string): Promise<{ page: Page; size: string }> {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true, serviceWorkers: 'block' });
  const sizes = new Map<string, Promise<number>>();
  page.on('response', (response) =>
    sizes.set(
      response.url(),
      response.body().then((body) => gzipSync(body).length),
    ),
  );
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('button')) return;
      performance.mark('shown');
      watcher.disconnect();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  await page.goto(address);
  await page.getByRole('button').first().waitFor();
  await page.waitForTimeout(SETTLING_MS);
  const later = await page.evaluate(() => {
    const shown = performance.getEntriesByName('shown')[0]!.startTime;
    return performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime > shown && name.endsWith('.js') ? name : []));
  });
  const kilobytes = async (addresses: readonly string[]): Promise<string> =>
    ((await Promise.all(addresses.map((each) => sizes.get(each)!))).reduce((sum, size) => sum + size) / 1000).toFixed(
      0,
    );
  const all = [...sizes.keys()];
  const first = all.filter((each) => !later.includes(each));
  return { page, size: `${await kilobytes(first)} KB gzipped until it shows, ${await kilobytes(all)} KB in all` };
}

async function slow(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** A tap is a `pointerup` and mostly a `click`. Its time is the longer of the two, each to the end of the next frame. */
async function timeTaps(page: Page, name: string, tap: (turn: number) => Promise<unknown>): Promise<void> {
  const seen = await page.evaluateHandle(() => {
    const waits: number[] = [];
    const begin = (): void => {
      const start = performance.now();
      // A timer would wait behind the frames of the animation that follows.
      const end = (): number => waits.push(performance.now() - start);
      requestAnimationFrame(() => scheduler.postTask(end, { priority: 'user-blocking' }));
    };
    for (const type of ['pointerup', 'click']) addEventListener(type, begin, { capture: true });
    return waits;
  });
  const times: number[] = [];
  for (let turn = 0; turn < TAPS; turn++) {
    await tap(turn);
    await page.waitForTimeout(400);
    times.push(Math.max(...(await seen.evaluate((waits) => waits.splice(0)))));
  }
  report(name, spread(times));
}

async function timePan(page: Page, name: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const frames = await page.evaluateHandle(() => {
    const stamps: number[] = [];
    const note = (stamp: number): unknown => stamps.push(stamp) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return stamps;
  });
  for (let step = 0; step <= 60; step++) {
    await session.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints: [{ x: 250 - 2 * step, y: 250 }],
    });
  }
  const stamps = await frames.jsonValue();
  report(name, spread(stamps.slice(1).map((stamp, at) => stamp - stamps[at]!)));
}

/** A bare touch. The locator's own `tap` runs scripts in the page around it, which would be timed too. */
async function touch(target: Locator): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  await pause(target.page());
  await target.page().touchscreen.tap(x + width / 2, y + height / 2);
}

function button(page: Page, name: string): Promise<void> {
  return touch(page.getByRole('button', { name, exact: true }).first());
}

async function timeAsk(browser: Browser, home: string, columns: number, rows: number): Promise<void> {
  const { page, size } = await open(browser, home + askLink(columns, rows));
  const name = `Ask, ${columns * rows} hexes`;
  report(`${name}: first load from a link`, size);
  await slow(page);
  await button(page, 'Trap');
  await timeTaps(page, `${name}: paint a hex`, (turn) => tapCell(page, `${'BCD'[turn % 3]}3`));
  await button(page, 'Card');
  await timeTaps(page, `${name}: change Move`, (turn) => button(page, turn % 2 ? 'Less Move' : 'More Move'));
  await button(page, 'Why?');
  await timeTaps(page, `${name}: why not that hex`, (turn) => tapCell(page, `${'BCD'[turn % 3]}5`));
  await timePan(page, `${name}: frames while panning`);
  await page.close();
}

async function timeGame(page: Page, name: string): Promise<void> {
  const main = page.locator('.main-button');
  await main.waitFor();
  await slow(page);
  await timeTaps(page, `${name}: a step`, async () => {
    if ((await main.textContent()) === 'Next') return button(page, 'Pick for the stand-ins');
    return (await main.getAttribute('data-prompt')) === 'turn' ? button(page, 'Play it for me') : touch(main);
  });
  await timeTaps(page, `${name}: an undo`, () => button(page, 'Undo'));
  await page.close();
}

async function timeExample(browser: Browser, home: string, scenario: string): Promise<void> {
  const { page, size } = await open(browser, `${home}#/start/${scenario}`);
  report(`Play, ${scenario}: first load of its setup`, size);
  await button(page, 'Begin');
  await timeGame(page, `Play, ${scenario}`);
}

/** A Frosthaven scenario, and the files of its monsters. */
function realFiles(index: string): { data: unknown; content: unknown[] } {
  const text = readFileSync(`${REAL}/secretariat/fh.json`, 'utf8');
  const maps = JSON.parse(readFileSync(`${REAL}/fhtts/processedScenarios3.json`, 'utf8'));
  const campaign = denizen.readCampaign(JSON.parse(text));
  const { data } = denizen.joinScenario(
    campaign,
    campaign.scenarios.find((each) => !each.group && each.index === index)!,
    [maps],
  );
  return { data, content: denizen.importFiles([{ text }]).map((file) => file.data) };
}

/** A Frosthaven scenario for four, with its doors open. */
function realGame(index: string): denizen.Game {
  const { data, content } = realFiles(index);
  let game = denizen.startGame(denizen.parseScenario(data, content), { seed: 1, choices: { party: 4 } });
  for (;;) {
    const [cell] =
      denizen
        .legalCommands(game)
        .find((legal) => legal.do === 'door')
        ?.options('cell') ?? [];
    if (cell === undefined) return game;
    game = denizen.command(game, { do: 'door', cell });
  }
}

function fileOf(name: string, text: string): { name: string; mimeType: string; buffer: Buffer } {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

async function timeReal(browser: Browser, home: string, index: string): Promise<void> {
  const game = realGame(index);
  const { page } = await open(browser, home);
  await page.locator('input[type=file]').setInputFiles(fileOf('game.save.json', denizen.writeSave(game)));
  await timeGame(page, `Play, Frosthaven ${index} with ${game.state.figures.length} figures`);
}

async function timeEditor(browser: Browser, home: string, index: string): Promise<void> {
  const { data, content } = realFiles(index);
  const { page } = await open(browser, `${home}#/make`);
  await page.getByRole('link', { name: 'Import' }).click();
  const files = [...content, data].map((each, at) => fileOf(`${at}.json`, JSON.stringify(each)));
  await page.getByLabel('Pick or drop files').setInputFiles(files);
  await page.getByText('· in your library').first().waitFor();
  await page.goto(`${home}#/make`);
  await page
    .getByRole('link', { name: (data as { name: string }).name })
    .first()
    .click();
  const figures = page.locator('[data-figure]');
  await figures.first().waitFor();
  const cells = await figures.evaluateAll((all) => all.map((one) => one.dataset.at!));
  const name = `The editor, Frosthaven ${index}`;
  await slow(page);
  await timeTaps(page, `${name}: select a figure`, (turn) => tapCell(page, cells[turn % cells.length]!));
  await timeTaps(page, `${name}: change the view`, (turn) => button(page, ['Rules', 'Details', 'Board'][turn % 3]!));
  await page.close();
}

export const suite: Suite = async () => {
  const executablePath = fullPath ?? headlessPath;
  if (!executablePath) return report('Chromium was not found, so the app is not timed', '');
  report(`Times are with the CPU slowed ${SLOWDOWN} times`, '');
  const server = createServer(sirv('dist/app'));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const home = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    report('Home: first load', (await open(browser, home)).size);
    await timeAsk(browser, home, 15, 12);
    await timeAsk(browser, home, 45, 40);
    for (const scenario of ['toll-house', 'the-bell-crypt', 'the-long-watch'])
      await timeExample(browser, home, scenario);
    if (!existsSync(REAL)) return report(`Without ${REAL}, no real scenario is timed`, '');
    for (const index of ['3', '21']) await timeReal(browser, home, index);
    await timeEditor(browser, home, '21');
  } finally {
    await browser.close();
    server.close();
  }
};
