import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { executablePath } from '../config/chromium.ts';
import { report, type Suite } from './suite.ts';

const REAL = '../shared/data/campaigns';
const FILES = { 'fh.json': 'secretariat', 'processedScenarios3.json': 'fhtts' };

/** From a tap until `end` is on the screen, with the longest task that held the page meanwhile. */
async function timeStep(page: Page, name: string, tap: RegExp, end: RegExp): Promise<void> {
  const control = (text: RegExp) => page.locator('a, button').filter({ hasText: text }).first();
  await control(tap).waitFor();
  const tasks = await page.evaluateHandle(() => {
    const lengths: number[] = [];
    const note: PerformanceObserverCallback = (list) => lengths.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: 'longtask' });
    return lengths;
  });
  const start = performance.now();
  await control(tap).dispatchEvent('click');
  await control(end).waitFor();
  const took = performance.now() - start;
  const longest = Math.max(0, ...(await tasks.jsonValue()));
  report(name, `${took.toFixed(0)} ms, longest task ${longest ? longest.toFixed(0) : 'under 50'} ms`);
}

export const suite: Suite = async () => {
  if (!executablePath || !existsSync(REAL)) return report(`It needs Chromium and ${REAL}, so no box is timed`, '');
  const app = sirv('dist/app');
  const server = createServer((request, response) => {
    const found = Object.entries(FILES).find(([name]) => request.url!.endsWith(`/${name}`));
    if (found) response.end(readFileSync(`${REAL}/${found[1]}/${found[0]}`));
    else app(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const home = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
    await page.goto(`${home}#/box/fh`);
    await page.getByText('Download from another address').click();
    await page.getByLabel('Address').fill(home);
    await page.getByRole('region', { name: 'Sources' }).getByText('127.0.0.1').waitFor();
    await timeStep(page, 'Frosthaven in the app: download from loopback, and import', /^Download, /, /^1 /);
    await timeStep(page, 'Frosthaven in the app: open scenario 1', /^1 /, /^Begin$/);
  } finally {
    await browser.close();
    server.close();
  }
};
