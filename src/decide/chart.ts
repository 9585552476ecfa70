import type * as z from 'zod';

/** One word that a chart may use. */
export interface Word {
  /** In plain words, with `{}` where its value goes: "an enemy is within {} squares of the Ward". */
  readonly phrase: string;
  /** The value that may follow it: a number, the name of a chart, or a priority. */
  readonly takes?: 'number' | 'chart' | 'targets' | 'squares';
  /** The value when the word stands alone. Without this, a word that takes a value must be given one. */
  readonly default?: Value;
}
export type Words = Readonly<Record<string, Word>>;
export type Value = number | string | readonly string[];

/** All that one game's charts can say. */
export interface Vocabulary {
  readonly game: string;
  readonly conditions: Words;
  readonly actions: Words;
  /** Criteria by which to pick a target. */
  readonly targets: Words;
  /** Criteria by which to pick a square. */
  readonly squares: Words;
  /** What stands beside the rows in this game, such as a fighting rule. */
  readonly fields: z.ZodRawShape;
  /** Those fields in words, for drawing. */
  notes(chart: Chart): readonly { readonly label: string; readonly text: string }[];
}

/** A word alone, or with its value: `fight`, `{ act-as: marauder }`. */
export type Term = string | { readonly [word: string]: Value | undefined };

export interface Row {
  /** What `yes` and `no` call it. */
  readonly name?: string;
  /** The row holds when all of these do, and none under `unless` does. */
  readonly if?: readonly Term[];
  readonly unless?: readonly Term[];
  /** This row's own target priority. */
  readonly targets?: readonly string[];
  readonly do?: readonly Term[];
  /** The later row to go on from, when this one has held and its actions are done. Without it, the chart ends. */
  readonly yes?: string;
  /** The later row to go on from when this one does not hold. Without it, the next. */
  readonly no?: string;
}

export interface Chart {
  readonly name: string;
  readonly description?: string;
  readonly targets?: readonly string[];
  readonly rows: readonly Row[];
}

/** The actions that every game has, and that the runner itself carries out. */
export const FLOW_ACTIONS: Words = {
  evaluate: { phrase: 'evaluate: start the chart again' },
  'act-as': { phrase: 'act as {}', takes: 'chart' },
};

/** A term's word, and its value or else the word's default. */
export function readTerm(term: Term, words: Words): { word: string; value: Value | undefined } {
  const word = typeof term === 'string' ? term : Object.keys(term)[0]!;
  return { word, value: (typeof term === 'string' ? undefined : term[word]) ?? words[word]?.default };
}

/** What explanations and drawings call a row. */
export function rowId(chart: Chart, index: number): string {
  return `${chart.name}#${index + 1}`;
}
