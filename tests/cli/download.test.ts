import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { startBoxServer } from '../box-server.ts';
import { test } from './run.ts';

async function served(cli) {
  const server = await startBoxServer();
  onTestFinished(server.close);
  const download = async (...more) => {
    const { status, output } = cli.start(['download', 'Gloomhaven', '--into', 'box', '--base', server.base, ...more]);
    return { status: await status, output: output() };
  };
  return { server, download };
}

test('a download names its sources, goes on after a fault, and gives files that import', async ({ cli }) => {
  const { server, download } = await served(cli);
  server.mishaps.set('/2.json', 429);
  const first = await download();
  expect(first.status).toBe(1);
  expect(first.output).toMatch(/Secretariat .*AGPL.*too many requests.*Run this again/s);
  server.mishaps.clear();
  const second = await download();
  expect([second.status, server.timesAsked('gh.json'), server.timesAsked('/1.json')]).toEqual([0, 1, 1]);
  expect(second.output).toContain('box has 5 files, for 6 scenarios.');
  expect(readdirSync(cli.path('box/maps/virtual-board'))).toEqual(['1.json', '2.json', '3.json']);
  const [, next] = /Next: denizen (.*)/.exec(second.output);
  expect(cli.run(next.split(' ')).status).toBe(0);
  expect(readdirSync(cli.path('gh-scenarios'))).toEqual(expect.arrayContaining(['1.yaml', 'bestiary.yaml']));
});

test("a file of the user's own is not replaced without --force", async ({ cli }) => {
  const { download } = await served(cli);
  mkdirSync(cli.path('box'));
  cli.write('box/gh.json', '{"mine": true}');
  expect(await download()).toMatchObject({ status: 2, output: expect.stringContaining('add --force') });
  expect(readFileSync(cli.path('box/gh.json'), 'utf8')).toBe('{"mine": true}');
  expect((await download('--force')).status).toBe(0);
});

test('with no box it lists them, and a slip is refused before anything is fetched', ({ cli }) => {
  const { stdout } = cli.run(['download']);
  expect(stdout).toContain('cs: Crimson Scales');
  expect(stdout).toMatch(/ Sebaestschjin\/datahaven\/\w{40}\/data\/scenario\/Crimson%20Scales\/\n/);
  expect(cli.run(['download', 'jolt']).stderr).toContain('jotl');
  expect(cli.run(['download', 'fh']).stderr).toContain('--into fh');
});
