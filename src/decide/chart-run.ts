import { fold } from '../input/words.ts';
import { type Chart, type Row, readTerm, rowId, type Value, type Vocabulary } from './chart.ts';
import { findChart } from './chart-schema.ts';

/** Branches lead only down a chart, so with this limit on `evaluate` and `act-as` every run ends. */
export const MOST_RESTARTS = 50;

/** A place in a chart, as plain JSON, so that a game can wait on a prompt between two actions. */
export interface Run {
  /** The figure's own chart, to which `evaluate` returns, and the one being read. */
  readonly own: string;
  chart: string;
  row: number;
  /** The next action of the row, or -1 while its condition has not been asked. */
  action: number;
  restarts: number;
  /** The ids of the rows that held, in order. */
  taken: string[];
  /** Whether an action has been given since the run last started from the top. */
  acted: boolean;
}

export interface Said {
  readonly word: string;
  readonly value: Value | undefined;
}

export interface Action<Full extends Chart = Chart> extends Said {
  readonly chart: Full;
  readonly row: Row;
  /** The row's target priority, or else the chart's. */
  readonly targets: readonly string[];
}

export function startRun(chart: string): Run {
  return { own: chart, chart, row: 0, action: -1, restarts: 0, taken: [], acted: false };
}

/** Whether a row holds, given a test of one condition. */
export function rowHolds(row: Row, vocabulary: Vocabulary, test: (condition: Said) => boolean): boolean {
  const holds = (term: NonNullable<Row['if']>[number]): boolean => test(readTerm(term, vocabulary.conditions));
  return (row.if?.every(holds) ?? true) && !row.unless?.some(holds);
}

/** Reads on to the next action for the game to carry out, moving `run` past it. Gives nothing once the chart ends. */
export function nextAction<Full extends Chart>(
  run: Run,
  charts: readonly Full[],
  vocabulary: Vocabulary,
  holds: (row: Row, chart: Full) => boolean,
): Action<Full> | undefined {
  let chart = findChart(charts, run.chart, []);
  for (let row = chart.rows[run.row]; row; row = chart.rows[run.row]) {
    if (run.action < 0) {
      if (!holds(row, chart)) {
        goOn(run, chart, row.no, run.row + 1);
        continue;
      }
      run.taken.push(rowId(chart, run.row));
      run.action = 0;
    }
    const term = row.do?.[run.action++];
    if (term === undefined) {
      // A row that only asks, and has no `yes`, leads to the next.
      goOn(run, chart, row.yes, row.do ? chart.rows.length : run.row + 1);
      continue;
    }
    const { word, value } = readTerm(term, vocabulary.actions);
    if (word !== 'evaluate' && word !== 'act-as') {
      run.acted = true;
      return { word, value, chart, row, targets: row.targets ?? chart.targets ?? [] };
    }
    // With nothing done since the top, evaluating again would only come back here.
    if (run.restarts++ >= MOST_RESTARTS || (word === 'evaluate' && !run.acted)) break;
    if (word === 'evaluate') run.acted = false;
    chart = findChart(charts, word === 'evaluate' ? run.own : String(value), []);
    Object.assign(run, { chart: chart.name, row: 0, action: -1 });
  }
  run.row = chart.rows.length;
  return undefined;
}

function goOn(run: Run, { rows }: Chart, name: string | undefined, otherwise: number): void {
  run.action = -1;
  run.row =
    name === undefined ? otherwise : rows.findIndex((row, at) => at > run.row && fold(row.name ?? '') === fold(name));
}
