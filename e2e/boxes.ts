import type { Page } from '@playwright/test';
import { inventedFile, startBoxServer } from '../tests/box-server.ts';
import { button, expect, link } from './helpers.ts';

export const CLASSES = ['Stoker', 'Glazier', 'Mason'];

/** Serves an invented box as Gloomhaven until the page closes, points the app at it, and leaves the page on Home. */
export async function serveBox(page: Page, fileAt = inventedFile) {
  const server = await startBoxServer(fileAt);
  page.on('close', server.close);
  await page.goto('#/box');
  await page.getByText('Download from another address').click();
  await page.getByLabel('Address').fill(server.base);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(button(page, 'Open a file')).toBeVisible();
  return server;
}

/** From Home to the list of scenarios, in two taps. */
export async function downloadBox(page: Page, title = 'Gloomhaven') {
  await link(page, title).click();
  await expect(page.getByRole('region', { name: 'Sources' })).toContainText('127.0.0.1');
  await button(page, /^Download, /).click();
  await expect(page.getByRole('region', { name: 'Up next' })).toBeVisible();
}
