import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { gameOf } from '../../games/names.ts';
import { rulesFor, type Scenario, startGame } from '../../games/scenarios.ts';
import { InputError, refuse } from '../../input/error.ts';
import { count, readWord } from '../../input/words.ts';
import { LARGEST_SEED } from '../../play/dice.ts';
import { standInNote } from '../../scenario/drawing/drawn.ts';
import type { Scenario as Checked } from '../../scenario/scenario.ts';
import { CAVEAT, type Summary, summarise, wordGuessed } from '../../simulate/summary.ts';
import { screenWidth } from '../draw/layout.ts';
import { nameOf, readWhole, refuseFile } from '../files.ts';
import { commaList, freshSeed, type SetupOptions } from '../options.ts';
import { clearProgress, print, printJson, showProgress, tell } from '../output.ts';
import { choicesOf, namesClasses, readScenario } from '../setup.ts';
import { playAll } from '../simulate/pool.ts';
import { resultLines } from '../simulate/table.ts';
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
  const party = namesClasses(options.party) ? options.party : undefined;
  const setups = setupsOf(scenario, file, options);
  if (seed + games - 1 > LARGEST_SEED)
    refuse([], `The last game's seed would pass ${LARGEST_SEED}. Give a lower --seed.`);
  if (html !== undefined && html !== '-') checkReportName(html);

  const standIns = standInNote(scenario as Checked);
  if (standIns) tell([standIns]);

  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  const total = games * setups.length;
  if (process.stderr.isTTY || !options.json) tell([`Playing ${count(total, 'game')}. Ctrl-C stops.`]);
  showProgress(0, total);
  const tallies = await playAll({ scenario, setups, seed, games, workers }, stop.signal, (played) =>
    showProgress(played, total),
  );
  clearProgress();

  const results = tallies.map((tally, at) => summarise(tally, setups[at]!));
  const guessed = wordGuessed(results);
  if (guessed) tell([guessed, 'If a bestiary has those numbers, give it with --with.']);
  const played = results[0]!.games;
  if (played < games) {
    tell([
      `Stopped after ${played} of ${games} games${setups.length > 1 ? ' of each setup' : ''}. The figures are for those.`,
    ]);
    process.exitCode = INTERRUPTED;
  }
  const report = async (): Promise<string> =>
    (await import('../../view/report/report.tsx')).renderReport(scenario, seed, results);
  if (html === '-') return void process.stdout.write(await report());
  if (options.json) printJson({ scenario: scenario.name, games: played, seed, note: CAVEAT, results });
  else
    print(resultLines({ name: scenario.name, file, content: options.with ?? [], seed, party }, results, screenWidth()));
  if (html === undefined) return;
  await writeWhole(html, await report());
  tell([`Wrote ${html}.`]);
}

/** Before the games, which may take long. */
function checkReportName(html: string): void {
  if (!/\.html?$/i.test(html) && holdsSomething(html))
    refuseFile(html, 'This file is not a report, and has been left as it is. Give --html a name that ends in .html.');
  if (!existsSync(dirname(html)))
    refuseFile(html, 'The folder for this file does not exist. Make it, or name another.');
}

/** A choice with several values between commas is compared: every combination is one setup. */
function setupsOf(scenario: Scenario, file: string, options: SimulateOptions): Summary['choices'][] {
  const offered = rulesFor(gameOf(scenario)).choices(scenario);
  const typedChoices = Object.entries(choicesOf(options));
  let setups: Summary['choices'][] = [{}];
  try {
    for (const [typedId, typed] of typedChoices) {
      const id = readWord(
        typedId,
        offered.map((choice) => choice.id),
        'a choice in this scenario',
      );
      const { values } = offered.find((choice) => choice.id === id)!;
      const words = commaList(String(typed));
      const meant = (words.length > 0 ? words : ['']).map((word) =>
        readWord(word, values.map(String), `a value for ${id}`),
      );
      const compared = [...new Set(meant)].map((word) => values.find((value) => String(value) === word)!);
      setups = setups.flatMap((setup) => compared.map((value) => ({ ...setup, [id]: value })));
      if (setups.length > MOST_SETUPS)
        refuse([], `That makes more than ${MOST_SETUPS} setups to compare. Give fewer values.`);
    }
    for (const choices of setups) startGame(scenario, { choices });
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems, nameOf(file)) : error;
  }
  return setups;
}
