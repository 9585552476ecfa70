import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { inRepository, jsonLines, test } from './run.ts';

vi.setConfig({ testTimeout: 120_000 });

const example = (name: string) => inRepository(`examples/scenarios/${name}.yaml`);
const FAMILIES = ['toll-house', 'the-bell-crypt', 'the-stolen-lantern'];

const DUEL = `
game: gloomhaven
board: { map: [........., ........., .........] }
heroes: [{ id: warden, at: A2, health: 4, move: 3, attack: 2 }]
monsters: [{ type: Toll Thug, at: H2 }]
`;

test.for(FAMILIES)('a simulation of %s does not depend on the number of workers', (name, { cli }) => {
  const run = (workers: string) =>
    cli.run(['simulate', example(name), '--games', '21', '--seed', '7', '--json', '--workers', workers]).stdout;
  const alone = run('1');
  expect(JSON.parse(alone).results[0].games).toBe(21);
  expect(run('3')).toBe(alone);
});

test('a simulation says when it had to make up the numbers of a monster', ({ cli }) => {
  cli.write('duel.yaml', DUEL);
  cli.write('stranger.yaml', DUEL.replace('Toll Thug', 'Marsh Wight'));
  const run = (file, ...more) => cli.run(['simulate', file, '--games', '2', '--workers', '1', ...more]);
  expect(run('duel.yaml').stderr).not.toContain('made-up');
  const { stdout, stderr } = run('stranger.yaml', '--json');
  expect(stderr).toMatch(/made-up numbers.*Marsh Wight[\s\S]*--with/);
  expect(JSON.parse(stdout).results[0].guessed.join()).toContain('Marsh Wight');
  expect(run('stranger.yaml', '--html', '-').stdout).toContain('made-up numbers');
});

test('--json has the games at the top level, the choices as the game spells them, and no timings', ({ cli }) => {
  cli.write('duel.yaml', DUEL);
  const args = [
    'simulate',
    'duel.yaml',
    '--games',
    '3',
    '--seed',
    '1',
    '--level',
    '3,1',
    '--set',
    'Cancel=NEVER,never',
  ];
  const { stdout, stderr, status } = cli.run([...args, '--json']);
  const { results, ...top } = JSON.parse(stdout);
  expect([status, stderr]).toEqual([0, '']);
  expect(top).toEqual({ scenario: 'Untitled scenario', games: 3, seed: 1, note: expect.stringMatching(/not predict/) });
  expect(results.map(({ choices }) => choices)).toEqual([
    { level: 3, cancel: 'never' },
    { level: 1, cancel: 'never' },
  ]);
  expect(Object.keys(results[0]).join(' ')).toBe(
    'choices games won lost draw winRate interval rounds damage falls losses seeds',
  );
});

test('play replays the seeds that a simulation names', ({ cli }) => {
  cli.write('my duel.yaml', DUEL);
  const args = ['simulate', 'my duel.yaml', '--games', '30', '--seed', '1', '--level', '1'];
  const [{ seeds, rounds }] = JSON.parse(cli.run([...args, '--json']).stdout).results;
  const end = (seed: number) =>
    jsonLines(cli.run(['play', 'my duel.yaml', '--auto', '--json', '--level', '1', '--seed', `${seed}`]).stdout).at(-1);
  expect(end(seeds.lost).outcome).toBe('lost');
  expect(end(seeds.longest).round).toBe(rounds.longest);
  expect(cli.run(args).stdout).toContain(`denizen play 'my duel.yaml' --auto --seed ${seeds.lost} --level 1\n`);
});

test('an interrupt gives the figures and the report of the games played, and ends with 130', async ({ cli }) => {
  cli.write('duel.yaml', DUEL);
  const args = ['simulate', 'duel.yaml', '--seed', '1', '--level', '1,2', '--workers', '2'];
  const running = cli.start([...args, '--games', '1000000', '--html', 'cut.html']);
  await running.until(/Ctrl-C stops/);
  running.child.kill('SIGINT');
  expect(await running.status).toBe(130);
  const [, played] = await running.until(/Stopped after (\d+) of 1000000 games/);
  cli.run([...args, '--games', played!, '--html', 'whole.html']);
  expect(readFileSync(cli.path('cut.html'), 'utf8')).toBe(readFileSync(cli.path('whole.html'), 'utf8'));
});

test('a report that has nowhere to go is refused before any game is played, and - prints it', ({ cli }) => {
  cli.write('duel.yaml', DUEL);
  for (const name of ['missing/report.html', 'duel.yaml']) {
    const { status, stdout, stderr } = cli.run(['simulate', 'duel.yaml', '--games', '1', '--html', name]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).not.toContain('Playing');
  }
  expect(cli.run(['simulate', 'duel.yaml', '--games', '1', '--html', '-']).stdout).toMatch(/^<!doctype html>/);
  expect(cli.files()).toEqual(['duel.yaml']);
});

test.for(FAMILIES)('a forecast leaves a save of %s untouched', (name, { cli }) => {
  cli.run(['play', example(name), '--auto', '--seed', '7', '--rounds', '2', '--save', 'game.json']);
  const before = readFileSync(cli.path('game.json'), 'utf8');
  const { stdout } = cli.run(['forecast', 'game.json', '--effort', 'quick', '--json', '--svg', 'heat.svg']);
  expect(JSON.parse(stdout).cells.length).toBeGreaterThan(0);
  expect(readFileSync(cli.path('game.json'), 'utf8')).toBe(before);
  expect(cli.files()).toEqual(['game.json', 'heat.svg']);
});

test('a forecast lists the safe cells on one line, and the rest by the chance of falling', ({ cli }) => {
  cli.write('duel.yaml', DUEL);
  const { stdout } = cli.run(['forecast', 'duel.yaml', '--hero', 'WA', '--move', '6']);
  expect(stdout).toContain('Where Warden could end its turn with Move 6');
  expect(stdout).toMatch(/Safe on these guesses: A2 \(stays\), /);
  const falls = [...stdout.matchAll(/ (\d+)% +0\.0 {2}Toll Thug/g)].map(([, chance]) => Number(chance));
  expect(new Set(falls).size).toBeGreaterThan(1);
  expect(falls).toEqual(falls.toSorted((one, other) => one - other));
});

test('a forecast says that it maps attacks where no damage is counted', ({ cli }) => {
  cli.write('duel.yaml', DUEL);
  const { stdout } = cli.run(['forecast', 'duel.yaml', '--move', '6', '--set', 'mode=movement only']);
  expect(stdout).toContain('The map shows the attacks to expect.');
});

test('--move is refused in a game that would ignore it', ({ cli }) => {
  const { status, stderr } = cli.run(['forecast', example('the-bell-crypt'), '--move', '2', '--effort', 'quick']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('only in the hex games')]);
});
