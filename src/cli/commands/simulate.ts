import { availableParallelism } from 'node:os';
import { type Scenario, startGame } from '../../games/scenarios.ts';
import { InputError, refuse } from '../../input/error.ts';
import { count } from '../../input/words.ts';
import { CAVEAT, type Summary, summarise, wordChoices } from '../../play/simulate/summary.ts';
import { sectionsOf } from '../../view/report/rows.ts';
import { screenWidth, widthOf, wrap } from '../draw/layout.ts';
import { nameOf, readWhole, refuseFile } from '../files.ts';
import { commaList, freshSeed, LARGEST_SEED, type SetupOptions } from '../options.ts';
import { type Line, print, printJson, styled, tell } from '../output.ts';
import { choicesOf, readScenario } from '../setup.ts';
import { playAll } from '../simulate/pool.ts';
import { holdsSomething, writeWhole } from '../write.ts';

interface SimulateOptions extends SetupOptions {
  readonly games: number;
  readonly workers?: number;
  readonly html?: string;
  readonly json?: boolean;
}

const MOST_SETUPS = 32;
const INTERRUPTED = 130;

export async function simulate(file: string, options: SimulateOptions): Promise<void> {
  const { games, html, seed = freshSeed(), workers = availableParallelism() } = options;
  const scenario = await readScenario(await readWhole(file), file, options);
  const setups = setupsOf(scenario, file, options);
  if (seed + games - 1 > LARGEST_SEED)
    refuse([], `The last game's seed would pass ${LARGEST_SEED}. Give a lower --seed.`);
  if (html !== undefined && !/\.html?$/i.test(html) && holdsSomething(html)) {
    refuseFile(html, 'This file is not a report, and has been left as it is. Give --html a name that ends in .html.');
  }

  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  const tallies = await playAll({ scenario, setups, seed, games, workers }, stop.signal, (played) =>
    showProgress(played, games * setups.length),
  );
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');

  const results = tallies.map((tally, at) => summarise(tally, setups[at]!));
  const played = results[0]!.games;
  if (played < games) {
    tell([`Stopped after ${played} of ${games} games. The figures are for those.`]);
    process.exitCode = INTERRUPTED;
  }
  if (options.json) printJson({ scenario: scenario.name, games: played, seed, note: CAVEAT, results });
  else print(resultLines(scenario, file, seed, results, options));
  if (html === undefined) return;
  await writeWhole(html, (await import('../../view/report/report.tsx')).renderReport(scenario, seed, results));
  tell([`Wrote ${html}.`]);
}

/** A choice with several values between commas is compared: every combination is one setup. */
function setupsOf(scenario: Scenario, file: string, options: SimulateOptions): Summary['choices'][] {
  let setups: Summary['choices'][] = [{}];
  for (const [id, typed] of Object.entries(choicesOf(options))) {
    const values = [...new Set(commaList(String(typed)))].map((value) => (/^\d+$/.test(value) ? Number(value) : value));
    setups = setups.flatMap((setup) => (values.length > 0 ? values : ['']).map((value) => ({ ...setup, [id]: value })));
    if (setups.length > MOST_SETUPS)
      refuse([], `That makes more than ${MOST_SETUPS} setups to compare. Give fewer values.`);
  }
  try {
    for (const choices of setups) startGame(scenario, { choices });
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems, nameOf(file)) : error;
  }
  return setups;
}

const BAR = 30;

function showProgress(played: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const filled = Math.round((BAR * played) / total);
  process.stderr.write(`\r${'█'.repeat(filled)}${'░'.repeat(BAR - filled)} ${played} of ${total} games (Ctrl-C stops)`);
}

function resultLines(
  scenario: Scenario,
  file: string,
  seed: number,
  results: readonly Summary[],
  options: SimulateOptions,
): Line[] {
  const sections = sectionsOf(results);
  const heads = ['', ...results.map(wordChoices)];
  const all = [heads, ...sections.flatMap(({ rows }) => rows)];
  const widths = heads.map((_, column) => Math.max(...all.map((row) => widthOf(row[column]!))));
  const lay = (row: readonly string[]): string =>
    row
      .map((text, column) => {
        const gap = ' '.repeat(widths[column]! - widthOf(text));
        return column === 0 ? `  ${text}${gap}` : gap + text;
      })
      .join('   ');
  const [{ games, choices, seeds }] = results as [Summary];
  const flags = Object.entries(choices).map(([id, value]) =>
    id === 'level' || id === 'party' ? `--${id} ${value}` : `--set '${id}=${value}'`,
  );
  const content = (options.with ?? []).map((other) => `--with ${other}`);
  return [
    [
      styled(scenario.name, 'bold'),
      `: ${count(games, 'game')}${results.length > 1 ? ' of each setup' : ''}, with seeds from ${seed}`,
    ],
    ...(Object.keys(choices).length > 0 ? ['', styled(lay(heads), 'bold')] : []),
    ...sections.flatMap(({ title, rows }) => ['', styled(title, 'bold'), ...rows.map(lay)]),
    '',
    ['To replay one: denizen play', file, '--auto --seed', seeds.lost ?? seed, ...flags, ...content].join(' '),
    ...wrap('', CAVEAT, screenWidth(), 'dim'),
  ];
}
