// Installs Denizen as a stranger would, outside the checkout: once from `npm pack`, and once from a git URL,
// which has only what is committed. Then uses the command and the library from each.
import { equal, ok } from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const POSITION = 'node_modules/denizen/examples/positions/two-ways-round.yaml';
const SCENARIOS = 'node_modules/denizen/examples/scenarios';

const PROGRAM = `import { type Option, parsePosition, solve } from 'denizen';

const position = parsePosition({
  game: 'gloomhaven',
  board: { map: ['..', '..', '..', '..'] },
  figures: [
    { id: 'guard', side: 'monsters', at: 'A1' },
    { id: 'brute', side: 'heroes', at: 'A4' },
  ],
  turn: { figure: 'guard', actions: [{ move: 2 }, { attack: 2 }] },
});
const options: readonly Option[] = solve(position).options;
console.log(options.map(({ to }) => to).join());
// @ts-expect-error: the types are real, so a misspelt field is caught.
options[0]?.too;
`;

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 });

let [passed, failed] = [0, 0];
async function check(name, job) {
  try {
    await job();
    console.log(`ok      ${name}`);
    return ++passed;
  } catch (error) {
    console.log(`FAILED  ${name}\n${error.message}\n${error.stdout ?? ''}`);
    failed++;
  }
}

async function checkServe(cwd, command) {
  const server = spawn(command, ['serve', '--port', '0'], { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [welcome] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const address = `http://127.0.0.1:${/:(\d+)\//.exec(welcome)[1]}/`;
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
    ok((await fetch(new URL(script, address))).ok, `${script} is not served`);
  } finally {
    server.kill();
  }
}

async function checkFrom(source, cwd, find) {
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }\n');
  if (!(await check(`${source}: install`, () => run(cwd, 'npm', 'install', '--no-audit', '--no-fund', find())))) return;
  const command = join(cwd, 'node_modules/.bin/denizen');
  const denizen = (...args) => run(cwd, command, ...args);
  const scenario = () => join(SCENARIOS, readdirSync(join(cwd, SCENARIOS))[0]);
  await check(`${source}: solve`, () => {
    const { options } = JSON.parse(denizen('solve', POSITION, '--json', '--svg', 'room.svg'));
    ok(
      options
        .map(({ to }) => to)
        .sort()
        .join() === 'C5,D4',
    );
  });
  await check(`${source}: play`, () => {
    const events = denizen('play', scenario(), '--auto', '--seed', '7', '--json').trim().split('\n');
    ok(JSON.parse(events.at(-1)).type === 'end');
  });
  await check(`${source}: simulate`, () => {
    ok(JSON.parse(denizen('simulate', scenario(), '--games', '4', '--seed', '7', '--json')).games === 4);
  });
  await check(`${source}: serve`, () => checkServe(cwd, command));
  await check(`${source}: a TypeScript program`, () => {
    writeFileSync(join(cwd, 'main.ts'), PROGRAM);
    run(cwd, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', '--target', 'es2023', 'main.ts');
    equal(run(cwd, process.execPath, 'main.js'), 'A3\n');
  });
}

const scratch = mkdtempSync(join(tmpdir(), 'denizen-'));
try {
  await checkFrom('tarball', join(scratch, 'tarball'), () => {
    run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz')),
    );
  });
  await checkFrom('git', join(scratch, 'git'), () => {
    // A bare copy, as npm cannot be relied on to find the commit of a worktree or a detached head.
    const copy = join(scratch, 'denizen.git');
    run(scratch, 'git', 'init', '--bare', '--initial-branch=main', copy);
    run(copy, 'git', 'fetch', '--update-shallow', ROOT, 'HEAD:refs/heads/main');
    return `git+${pathToFileURL(copy)}`;
  });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
