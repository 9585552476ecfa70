import { mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { expect } from 'vitest';
import { gatherSources } from '../../src/cli/import-sources.ts';
import { readText } from '../../src/index.ts';
import { inRepository, test } from './run.ts';

const example = (name) => inRepository(`examples/scenarios/${name}.yaml`);

test('32 setups are compared, and more are refused', ({ cli }) => {
  const run = (...more) =>
    cli.run([
      'simulate',
      example('toll-house'),
      '--games',
      '1',
      '--workers',
      '1',
      '--level',
      '0,1,2,3,4,5,6,7',
      ...more,
    ]);
  expect(run('--party', '2,3', '--set', 'mode=everything,movement only')).toMatchObject({ status: 0 });
  expect(run('--party', '2,3,4', '--set', 'mode=everything,movement only').stderr).toContain('more than 32 setups');
});

test('a file of 40 MB is imported, and a larger one is refused', ({ cli }) => {
  const map = readFileSync(inRepository('tests/samples/map.json'), 'utf8');
  const run = (size) => {
    cli.write('map.json', map.padEnd(size));
    return cli.run(['import', 'map.json']);
  };
  expect(run(40_000_000).status).toBe(0);
  expect(run(40_000_001)).toMatchObject({ status: 2, stderr: expect.stringMatching(/40 MB|40000000/) });
});

test('a folder to import may have 20,000 files, of 200 MB together', async ({ cli }) => {
  for (const folder of ['many', 'large']) mkdirSync(cli.path(folder));
  for (let at = 0; at < 20_000; at++) cli.write(`many/${at}`, '');
  for (let at = 0; at < 5; at++) {
    cli.write(`large/${at}.json`, '');
    truncateSync(cli.path(`large/${at}.json`), 40_000_000);
  }
  expect((await gatherSources([cli.path('many')])).others).toHaveLength(20_000);
  expect((await gatherSources([cli.path('large')])).sources.length).toBe(5);
  for (const folder of ['many', 'large']) cli.write(`${folder}/more.json`, '0');
  await expect(gatherSources([cli.path('many')])).rejects.toThrow('over 20000 files');
  await expect(gatherSources([cli.path('large')])).rejects.toThrow('over 200 MB');
});

test('a million games may be asked for, and no more', ({ cli }) => {
  // The option is read before the file, so nothing is played.
  const run = (games) => cli.run(['simulate', 'missing.yaml', '--games', games]).stderr;
  expect(run('1000000')).toMatch(/^[^\n]*missing\.yaml/);
  expect(run('1000001')).toContain('from 1 to 1000000');
});

for (const name of ['toll-house', 'the-bell-crypt', 'the-stolen-lantern']) {
  test(`terminal escapes in the names of ${name} are shown and not obeyed, through a whole game`, ({ cli }) => {
    const awkward = '\u001b[2J\u009b\u202e';
    const data = readText(readFileSync(example(name), 'utf8'), (read) => read);
    const heroes = (data.heroes ?? [{ id: 'warden' }]).map((hero) => ({ ...hero, name: `${hero.id}${awkward}` }));
    cli.write('game.json', JSON.stringify({ ...data, name: awkward, description: awkward, heroes }));
    const { status, stdout, stderr } = cli.run(['play', 'game.json', '--auto', '--seed', '1']);
    expect([status, stdout]).toEqual([0, expect.stringContaining('\\u001b[2J')]);
    expect([...awkward.replace('[2J', '')].filter((control) => (stdout + stderr).includes(control))).toEqual([]);
  });
}
