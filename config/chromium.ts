import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `CHROMIUM` names the browser; otherwise it is looked for on the PATH. */
export const executablePath: string | undefined =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
