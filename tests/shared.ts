import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { TestContext } from 'vitest';

/** The path of a file in the folder of outside cases beside the project. Without it, the test is skipped. */
export function sharedPath(context: TestContext, name: string): string {
  const path = fileURLToPath(new URL(`../../shared/${name}`, import.meta.url));
  if (!existsSync(path)) context.skip(`../shared/${name} is not here, so its outside cases are not run`);
  return path;
}

export function sharedLines(context: TestContext, name: string) {
  return readFileSync(sharedPath(context, name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
