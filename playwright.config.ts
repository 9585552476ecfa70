import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.DENIZEN_TEST_PORT ?? 4199);

/** `CHROMIUM` names the browser; otherwise it is looked for on the PATH. */
const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  use: {
    baseURL: `http://localhost:${port}/`,
    launchOptions: {
      executablePath,
      // A made-up host on loopback gives an insecure context, as a phone has on the table's network.
      args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP table.test 127.0.0.1'],
    },
  },
  projects: [
    { name: 'phone', use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true } },
    { name: 'tablet', use: { viewport: { width: 1180, height: 820 }, hasTouch: true } },
  ],
  webServer: { command: `node dist/cli/denizen.js serve --port ${port}`, port },
});
