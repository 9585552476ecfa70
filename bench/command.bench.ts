import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readText, writeText } from '../src/formats/text.ts';
import { report, type Suite, time } from './suite.ts';

const COMMAND = 'dist/cli/denizen.js';
const RUNS = 15;
const BATCH = 100_000;

/** Loaded ahead of the command, to have it say how much memory it took. */
const PEAK = `--import=data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

function runNode(...args: string[]): { ms: number; messages: string } {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { ms: performance.now() - start, messages: stderr };
}

/** The median of the differences. Node alone runs just before each, so that both meet the same load. */
function afterStart(...args: string[]): string {
  const extra = Array.from({ length: RUNS }, () => -runNode('-e', '').ms + runNode(COMMAND, ...args).ms);
  return `median ${extra.sort((one, other) => one - other)[RUNS >> 1]!.toFixed(0)} ms after Node's own start`;
}

const examples = (folder: string): string[] =>
  readdirSync(`examples/${folder}`).map((name) => `examples/${folder}/${name}`);
const unchecked = (text: string): unknown => readText(text, (data) => data);

function batch(): void {
  const folder = mkdtempSync(join(tmpdir(), 'denizen-'));
  const lines = examples('positions').map((file) => JSON.stringify(unchecked(readFileSync(file, 'utf8'))));
  try {
    for (const size of [BATCH / 10, BATCH]) {
      const file = join(folder, 'positions.jsonl');
      writeFileSync(file, Array.from({ length: size }, (_, at) => lines[at % lines.length]).join('\n'));
      const { ms, messages } = runNode(PEAK, COMMAND, 'solve', file, '--json');
      report(
        `solve a batch of ${size} example positions`,
        `${(ms / 1000).toFixed(1)} s, peak ${(Number(messages) / 1024).toFixed(0)} MB`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const suite: Suite = async () => {
  for (const file of examples('positions')) report(`solve ${file}`, afterStart('solve', file));
  batch();
  const large = {
    board: { map: Array(200).fill('.'.repeat(200)) },
    figures: Array.from({ length: 200 }, (_, at) => ({ id: `guard-${at}`, side: 'monsters', at: `A${at + 1}` })),
  };
  const [yaml, json] = [writeText(large), JSON.stringify(large)];
  await time('read a 200 x 200 map with 200 figures, as YAML', () => unchecked(yaml));
  await time('read a 200 x 200 map with 200 figures, as JSON', () => unchecked(json));
};
