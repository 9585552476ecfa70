import { fold, list, title } from '../input/words.ts';
import {
  type Chart,
  FLOW_ACTIONS,
  type Row,
  readTerm,
  rowId,
  type Term,
  type Vocabulary,
  type Words,
} from './chart.ts';

export interface DrawnRow {
  /** As in the `rows` of an explanation's chart. */
  readonly id: string;
  readonly name?: string;
  /** In words. Empty when the row always holds. */
  readonly condition: string;
  readonly targets?: readonly string[];
  readonly actions: readonly string[];
  /** The ids of the rows that its branches lead to, where it names them. */
  readonly yes?: string;
  readonly no?: string;
}

/** A chart as plain data for drawing. A view needs no vocabulary to show it. */
export interface DrawnChart {
  readonly name: string;
  readonly title: string;
  readonly description?: string;
  readonly targets: readonly string[];
  readonly notes: ReturnType<Vocabulary['notes']>;
  readonly rows: readonly DrawnRow[];
}

function phrases(criteria: readonly string[], words: Words): string[] {
  return criteria.map((criterion) => words[criterion]!.phrase);
}

function wordTerm(term: Term, words: Words, vocabulary: Vocabulary): string {
  const { word, value } = readTerm(term, words);
  const { phrase, takes } = words[word]!;
  const text =
    takes === 'targets' || takes === 'squares'
      ? phrases(value as readonly string[], vocabulary[takes]).join(', then ') || 'any'
      : title(String(value));
  return phrase.replace('{}', () => text);
}

export function wordAction(term: Term, vocabulary: Vocabulary): string {
  return wordTerm(term, { ...vocabulary.actions, ...FLOW_ACTIONS }, vocabulary);
}

export function wordCondition(row: Row, vocabulary: Vocabulary): string {
  const word = (terms: readonly Term[] = []): string[] =>
    terms.map((term) => wordTerm(term, vocabulary.conditions, vocabulary));
  const unless = list(word(row.unless), 'or');
  return [list(word(row.if)), unless && `unless ${unless}`].filter(Boolean).join(', ');
}

export function drawChart(chart: Chart, vocabulary: Vocabulary): DrawnChart {
  const idOf = (name: string | undefined): string | undefined => {
    const index = chart.rows.findIndex((row) => name !== undefined && fold(row.name ?? '') === fold(name));
    return index < 0 ? undefined : rowId(chart, index);
  };
  return {
    name: chart.name,
    title: title(chart.name),
    description: chart.description,
    targets: phrases(chart.targets ?? [], vocabulary.targets),
    notes: vocabulary.notes(chart),
    rows: chart.rows.map((row, index) => ({
      id: rowId(chart, index),
      name: row.name,
      condition: wordCondition(row, vocabulary),
      targets: row.targets && phrases(row.targets, vocabulary.targets),
      actions: (row.do ?? []).map((term) => wordAction(term, vocabulary)),
      yes: idOf(row.yes),
      no: idOf(row.no),
    })),
  };
}
