// Installs and builds whatever a checkout lacks, so that `npm start` and `npm test` need only Node.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changed = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const newest = (folder) =>
  Math.max(...readdirSync(folder, { recursive: true }).map((name) => changed(join(folder, name))));
const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

const BUILT = ['dist/library/index.js', 'dist/cli/denizen.js', 'dist/app/index.html'];

// An installed package has no sources, and comes built.
if (existsSync('src')) {
  if (!existsSync('node_modules/vite')) run('npm ci --include=dev --no-audit --no-fund');
  else if (Math.min(...BUILT.map(changed)) < Math.max(...['src', 'config', 'examples'].map(newest)))
    run('npm run build');
}
