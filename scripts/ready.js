// Installs and builds whatever a checkout lacks, so that `npm start` and `npm test` need only Node.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changed = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const newest = (folder) =>
  Math.max(...readdirSync(folder, { recursive: true }).map((name) => changed(join(folder, name))));
const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

const BUILT = ['dist/library/index.js', 'dist/cli/denizen.js', 'dist/app/index.html'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** npm writes this list once all is unpacked, so an install that was cut short has none. A pull may change a version. */
function isInstalled() {
  const list = 'node_modules/.package-lock.json';
  if (!existsSync(list)) return false;
  const { packages } = readJson(list);
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json').packages;
  return Object.keys({ ...dependencies, ...devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((path) => packages[path]?.version === locked[path]?.version);
}

// An installed package has no sources, and comes built.
if (existsSync('src')) {
  if (!isInstalled()) {
    console.error('Installing and building Denizen. This needs the network, once.');
    run('npm ci --include=dev --no-audit --no-fund');
  } else if (Math.min(...BUILT.map(changed)) < Math.max(...['src', 'config', 'examples'].map(newest))) {
    run('npm run build');
  }
}
